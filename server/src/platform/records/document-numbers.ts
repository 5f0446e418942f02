import { sql } from 'kysely';
import type { SystemContext } from '../context';

/**
 * Takes so many numbers of a series, and answers the last. Taking none only locks the series. The counter moves in the
 * caller's transaction, so a failed save leaves no gap.
 */
export async function takeNumbers(
  { db }: SystemContext,
  prefix: string,
  year: number,
  count: number,
): Promise<number> {
  const { last_number } = await db
    .insertInto('document_counters')
    .values({ prefix, year, last_number: count })
    .onConflict((conflict) =>
      conflict
        .columns(['prefix', 'year'])
        .doUpdateSet({ last_number: sql`document_counters.last_number + ${count}` }),
    )
    .returning('last_number')
    .executeTakeFirstOrThrow();
  return last_number;
}

/** `RWO-2026-00042`. */
export async function nextNumber(ctx: SystemContext, prefix: string, date: string): Promise<string> {
  const year = Number(date.slice(0, 4));
  return `${prefix}-${year}-${String(await takeNumbers(ctx, prefix, year, 1)).padStart(5, '0')}`;
}
