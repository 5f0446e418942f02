import { sql } from 'kysely';
import type { Context, SystemContext } from '../context';

type Snapshot = Record<string, unknown>;

export interface Change {
  action: string;
  table: string;
  id?: number;
  before?: Snapshot;
  after?: Snapshot;
}

function differences(of: Snapshot, from: Snapshot): Snapshot {
  const differs = ([key, value]: [string, unknown]): boolean =>
    key !== 'version' && JSON.stringify(value) !== JSON.stringify(from[key] ?? null);
  return Object.fromEntries(Object.entries(of).filter(differs));
}

/** Writes audit rows in the caller's transaction. Each keeps only the values that changed. */
export async function audit(ctx: SystemContext | Context, changes: Change[], userId?: number): Promise<void> {
  if (changes.length === 0) return;
  const rows = changes.map(({ action, table, id, before, after }) => {
    const changed = (of?: Snapshot, from?: Snapshot): Snapshot | undefined =>
      of && differences(of, from ?? {});
    return {
      action,
      table_name: table,
      record_id: id,
      contract_id: table === 'contracts' ? id : (after ?? before)?.contract_id,
      before: changed(before, after),
      after: changed(after, before),
    };
  });
  const actor = 'actor' in ctx ? ctx.actor : undefined;
  const author = userId ?? (actor?.appToken ? null : (actor?.id ?? null));
  await sql`
    insert into audit_entries (at, user_id, app_token_id, action, table_name, record_id, contract_id, before, after)
    select ${ctx.now.toISOString()}, ${author}, ${actor?.appToken?.id ?? null},
      action, table_name, record_id, contract_id, before, after
    from jsonb_populate_recordset(null::audit_entries, ${JSON.stringify(rows)})
  `.execute(ctx.db);
}
