import { type RawBuilder, sql } from 'kysely';
import { refuse } from '../../../platform';

export function checkPeriod({
  from,
  to,
}: {
  from: string;
  to: string;
}): Record<'from' | 'to', RawBuilder<string>> {
  if (to < from) refuse('The period ends before it starts', 'to');
  return { from: sql<string>`${from}::text::date`, to: sql<string>`${to}::text::date` };
}
