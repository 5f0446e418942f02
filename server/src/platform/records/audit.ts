import { type RawBuilder, sql } from 'kysely';
import type { Context, SystemContext } from '../context';
import type { Schema, TableFacts } from '../db/read-schema';

type Snapshot = Record<string, unknown>;

export interface Change {
  action: string;
  table: string;
  id?: number;
  /** What the record is called, where the values do not say. */
  name?: string;
  before?: Snapshot;
  after?: Snapshot;
}

/** Secrets belong in tables that are not audited. This holds for those that are not. */
const SECRET = /(^|_)(password|secret|token|hash|private_key|storage_key)$/;

/** Attachments and remarks name their owner's table in a column. */
const OWNER_PAIRS = ['attachable', 'work_item'];

function differences(of: Snapshot | undefined, from: Snapshot = {}): Snapshot | undefined {
  const differs = ([key, value]: [string, unknown]): boolean =>
    key !== 'version' && JSON.stringify(value) !== JSON.stringify(from[key] ?? null);
  const masked = ([key, value]: [string, unknown]): [string, unknown] => [
    key,
    SECRET.test(key) && value && value !== '(new secret)' ? '(secret)' : value,
  ];
  return of && Object.fromEntries(Object.entries(of).filter(differs).map(masked));
}

function ownerOf(
  facts: TableFacts | undefined,
  values: Snapshot,
): { owner_table?: unknown; owner_id?: unknown } {
  const pair = OWNER_PAIRS.find((name) => values[`${name}_id`] && values[`${name}_type`]);
  if (pair) return { owner_table: values[`${pair}_type`], owner_id: values[`${pair}_id`] };
  const column = facts?.ownerColumns.find((name) => values[name]);
  return column ? { owner_table: facts?.references[column], owner_id: values[column] } : {};
}

/** The record whose contract a row shares when it has none of its own, as a delivery shares its order's. */
function parentOf(
  schema: Schema,
  table: string,
  values: Snapshot,
): { table: string; id: unknown } | undefined {
  const facts = schema[table];
  if (!facts || facts.references.contract_id) return undefined;
  return [
    ...OWNER_PAIRS.map((pair) => ({ table: String(values[`${pair}_type`]), id: values[`${pair}_id`] })),
    ...facts.requiredColumns.map((column) => ({ table: facts.references[column] ?? '', id: values[column] })),
  ].find((parent) => parent.id && schema[parent.table]?.references.contract_id);
}

/** An entry's `user_id` and `app_token_id`. What a program does is its token's doing. */
export function authorOf(ctx: SystemContext | Context, userId?: number): RawBuilder<unknown> {
  const actor = 'actor' in ctx ? ctx.actor : undefined;
  return sql`${userId ?? (actor?.appToken ? null : (actor?.id ?? null))}, ${actor?.appToken?.id ?? null}`;
}

/** Writes audit rows in the caller's transaction. Each keeps only the values that changed. */
export async function audit(ctx: SystemContext | Context, changes: Change[], userId?: number): Promise<void> {
  if (changes.length === 0) return;
  const rows = changes.map(({ action, table, id, name, before, after }) => {
    const [facts, values] = [ctx.services.schema[table], after ?? before ?? {}];
    const named = name ?? values[facts?.nameColumn ?? ''];
    return {
      action,
      table_name: table,
      record_id: id,
      record_name: typeof named === 'string' ? [...named].slice(0, 100).join('') : null,
      contract_id: table === 'contracts' ? id : values.contract_id,
      parent: parentOf(ctx.services.schema, table, values),
      ...ownerOf(facts, values),
      before: differences(before, after),
      after: differences(after, before),
    };
  });
  const contractsOfParents = [...new Set(rows.flatMap(({ parent }) => parent?.table ?? []))].map(
    (table) => sql`(
      select contract_id from ${sql.table(table)}
      where given #>> '{parent,table}' = ${table} and id = (given #>> '{parent,id}')::int
    )`,
  );
  await sql`
    insert into audit_entries (
      at, user_id, app_token_id, action, table_name, record_id, record_name, owner_table, owner_id, before, after, contract_id
    )
    select ${ctx.now.toISOString()}, ${authorOf(ctx, userId)}, action, table_name, record_id, record_name, owner_table, owner_id, before, after,
      coalesce(${sql.join([sql`contract_id`, ...contractsOfParents])}, (
        select owner.contract_id from audit_entries owner
        where owner.table_name = coalesce(entry.owner_table, entry.table_name)
          and owner.record_id = coalesce(entry.owner_id, entry.record_id)
          and owner.table_name <> 'users' and owner.contract_id is not null
        limit 1
      ))
    from jsonb_array_elements(${JSON.stringify(rows)}::jsonb) as given,
      jsonb_populate_record(null::audit_entries, given) as entry
  `.execute(ctx.db);
}
