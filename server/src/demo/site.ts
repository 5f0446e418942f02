import type { Context, Stored } from '../platform';
import type { ContractKey } from './estates';
import type { Demo } from './set-up-estates';

/** One of the demo's contracts while it is being set up. */
export interface Site {
  ctx: Context;
  demo: Demo;
  key: ContractKey;
  contract_id: number;
  today: string;
  term: { start_date: string; end_date: string };
  blocks: Stored<'properties'>[];
}

type NamedTable = 'properties' | 'service_categories' | 'equipment_groups';

export async function idOf({ ctx, contract_id }: Site, table: NamedTable, name: string): Promise<number> {
  const found = ctx.db
    .selectFrom(table)
    .select('id')
    .where('contract_id', '=', contract_id)
    .where('name', '=', name);
  return (await found.orderBy('id').executeTakeFirstOrThrow()).id;
}

export async function masterId(
  { ctx }: Site,
  table: Exclude<NamedTable, 'properties'>,
  name: string,
): Promise<number> {
  const found = ctx.db
    .selectFrom(table)
    .select('id')
    .where('contract_id', 'is', null)
    .where('name', '=', name);
  return (await found.executeTakeFirstOrThrow()).id;
}
