import { sql } from 'kysely';
import type { SystemContext } from '../context';

/** `RWO-2026-00042`. The counter moves in the caller's transaction, so a failed save leaves no gap. */
export async function nextNumber({ db }: SystemContext, prefix: string, date: string): Promise<string> {
  const year = Number(date.slice(0, 4));
  const { last_number } = await db
    .insertInto('document_counters')
    .values({ prefix, year, last_number: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['prefix', 'year'])
        .doUpdateSet({ last_number: sql`document_counters.last_number + 1` }),
    )
    .returning('last_number')
    .executeTakeFirstOrThrow();
  return `${prefix}-${year}-${String(last_number).padStart(5, '0')}`;
}
