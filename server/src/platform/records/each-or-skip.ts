import { type BulkResult, limits, type Row } from '@precinct/shared-api';
import { sql } from 'kysely';
import type { SystemContext } from '../context';
import { ApiError, refuse } from '../errors';

/** Answers why `work` was refused, having undone it, or nothing if it was done. */
export async function tryOrUndo(
  { db }: SystemContext,
  work: () => Promise<unknown>,
): Promise<string | undefined> {
  await sql`savepoint attempt`.execute(db);
  let reason: string | undefined;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    await sql`rollback to savepoint attempt`.execute(db);
    reason = error.message;
  }
  await sql`release savepoint attempt`.execute(db);
  return reason;
}

/** Runs a business action on each row. One that is refused leaves nothing behind, and is reported as skipped. */
export async function eachOrSkip<Item extends Row>(
  ctx: SystemContext,
  rows: Item[],
  nameOf: (row: Item) => string,
  act: (row: Item) => Promise<unknown>,
): Promise<BulkResult> {
  if (rows.length > limits.documentsAtOnce)
    refuse(`Select at most ${limits.documentsAtOnce.toLocaleString('en')} documents at once`);
  const skipped: BulkResult['skipped'] = [];
  // In one order, so that two people cannot wait for each other's locks.
  for (const row of rows.toSorted((a, b) => a.id - b.id)) {
    const reason = await tryOrUndo(ctx, () => act(row));
    if (reason) skipped.push({ id: row.id, reason: rows.length > 1 ? `${nameOf(row)}: ${reason}` : reason });
  }
  return { total: rows.length - skipped.length, skipped };
}
