import Big from 'big.js';
import type { Insertable, Updateable } from 'kysely';
import type { SystemContext } from '../context';
import type { Tables } from '../db/tables';
import { deleteOrRefuse } from './delete-records';
import { insertRecords, type RecordTable, type Stored, updateRecords } from './write-records';

/** How PostgreSQL writes a `numeric` with decimals. */
const DECIMAL = /^-?\d+\.\d{2,3}$/;

/** Keys in order, because `jsonb` does not keep theirs. */
const canonical = (value: unknown): string =>
  JSON.stringify(
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.entries(value).sort()
      : (value ?? null),
  );

function isSame(key: string, stored: unknown, value: unknown): boolean {
  const isAmount =
    /(price|value|rent|sum)$/.test(key) && DECIMAL.test(String(stored)) && typeof value === 'string';
  return isAmount ? new Big(String(stored)).eq(value) : canonical(stored) === canonical(value);
}

/** The values that differ from those stored. `11.5` is the same price as `11.50`. */
export function changesTo<Values extends object>(stored: object, values: Values): Partial<Values> {
  const differs = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && !isSame(key, (stored as Record<string, unknown>)[key], value);
  return Object.fromEntries(Object.entries(values).filter(differs)) as Partial<Values>;
}

interface Parts<Table extends RecordTable> {
  stored: Stored<Table>[];
  wanted: Insertable<Tables[Table]>[];
  /** The same for a stored part and the wanted one that it is to become. */
  keyOf: (part: Insertable<Tables[Table]> | Stored<Table>) => unknown;
  /** For when one that is no longer wanted is in use, such as "A term". */
  what: string;
}

/** Makes a record's parts those that its form sent. The parts that stay keep their ids. */
export async function syncParts<Table extends RecordTable>(
  ctx: SystemContext,
  table: Table,
  { stored, wanted, keyOf, what }: Parts<Table>,
): Promise<void> {
  const byKey = new Map(stored.map((part) => [keyOf(part), part]));
  const kept = new Set(wanted.map(keyOf));
  await deleteOrRefuse(
    ctx,
    table,
    stored.filter((part) => !kept.has(keyOf(part))),
    what,
  );
  const updates = wanted.flatMap((part) => {
    const before = byKey.get(keyOf(part));
    const changes = before ? changesTo(before, part) : {};
    return before && Object.keys(changes).length > 0
      ? [{ before, changes: changes as Updateable<Tables[Table]> }]
      : [];
  });
  await updateRecords(ctx, table, updates);
  await insertRecords(
    ctx,
    table,
    wanted.filter((part) => !byKey.has(keyOf(part))),
  );
}
