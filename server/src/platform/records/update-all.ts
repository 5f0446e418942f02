import { type Expression, sql, type Updateable } from 'kysely';
import type { Condition } from '../access/scope';
import type { Context, SystemContext } from '../context';
import type { Tables } from '../db/tables';
import { authorOf } from './audit';
import type { RecordTable } from './write-records';

/** For each column a value, or an expression over the row as it was. */
export type Assignments<Table extends RecordTable> = {
  [Column in keyof Updateable<Tables[Table]>]?: Updateable<Tables[Table]>[Column] | Expression<unknown>;
};

/** One id is written as an equality, whose plan can be kept. */
export const withIds = (ids: readonly number[], column = 'id'): Condition =>
  ids.length === 1
    ? sql<boolean>`${sql.ref(column)} = ${ids[0]}`
    : sql<boolean>`${sql.ref(column)} in (select unnest(${ids}::int[]))`;

/**
 * Changes every row that meets a condition, with its audit row, in one statement. It is for tables that have a
 * `contract_id`, when there may be too many rows to read. It answers their ids.
 */
export async function updateAll<Table extends RecordTable>(
  ctx: SystemContext | Context,
  table: Table,
  condition: Condition,
  assignments: Assignments<Table>,
): Promise<number[]> {
  const entries = Object.entries<unknown>(assignments).filter(([, value]) => value !== undefined);
  const snapshot = sql`jsonb_build_object(${sql.join(entries.map(([name]) => sql`${sql.lit(name)}, ${sql.id(table, name)}`))})`;
  const { nameColumn } = ctx.services.schema[table] ?? {};
  const { rows } = await sql<{ ids: number[] }>`
    with was as (
      select id as was_id, ${snapshot} as was_values from ${sql.table(table)} where ${condition} order by id for no key update
    ), changed as (
      update ${sql.table(table)} set version = version + 1, ${sql.join(entries.map(([name, value]) => sql`${sql.id(name)} = ${value}`))}
      from was where id = was_id
      returning id, contract_id, ${nameColumn ? sql.id(table, nameColumn) : sql`null`} as record_name, was_values, ${snapshot} as new_values
    ), audited as (
      insert into audit_entries (at, user_id, app_token_id, action, table_name, record_id, record_name, contract_id, before, after)
      select ${ctx.now.toISOString()}, ${authorOf(ctx)}, 'update', ${table}, id, record_name, contract_id, was_values, new_values
      from changed
    )
    select array(select id from changed) as ids
  `.execute(ctx.db);
  return rows[0]?.ids ?? [];
}
