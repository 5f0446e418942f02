import { type ColumnInfo, type Filter, hasValue } from '@precinct/shared-api';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { regionalSettings } from '../settings/installation-settings';

export type Columns = Readonly<Record<string, ColumnInfo>>;

/** Whose day an instant falls in: one zone for every row, or an expression of the row. */
export type FilterZone = string | RawBuilder<unknown>;

/** Where every contract keeps the installation's time, as most do, a day is a plain range that needs no join. */
export async function filterZone(ctx: Context, columns: Columns, filters: Filter[]): Promise<FilterZone> {
  if (!filteredColumns(filters).some((name) => columns[name]?.kind === 'instant')) return 'UTC';
  const { time_zone } = await regionalSettings.read(ctx);
  const elsewhere =
    'time_zone' in columns &&
    (await ctx.db
      .selectFrom('contracts')
      .select('id')
      .where('time_zone', '!=', time_zone)
      .limit(1)
      .executeTakeFirst());
  return elsewhere ? sql`coalesce(rows.time_zone, ${time_zone})` : time_zone;
}

/** The columns that the filters read. A custom field is named `column.key`. */
export function filteredColumns(filters: Filter[], zone: FilterZone = 'UTC'): string[] {
  const names = filters.flatMap((filter) =>
    Object.entries(filter).flatMap(([name, one]) => (one && hasValue(one) ? name.split('.', 1) : [])),
  );
  return [...new Set(typeof zone === 'string' ? names : [...names, 'time_zone'])];
}
