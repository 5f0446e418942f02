import type { LookupEndpoint, LookupQuery, Option, Page } from '@precinct/shared-api';
import { type Expression, sql } from 'kysely';
import { isStaff } from '../access/actor';
import { requireContract } from '../access/places';
import type { Context } from '../context';
import type { Db } from '../db/tables';
import { type Route, route } from '../http/route';
import { ofOwner } from '../resources/owners';
import type { TreeTable } from '../resources/trees';
import { holdsText } from './match-text';

const PAGE = 50;

/** A picker's page: the rows whose name, detail or other given columns hold every word typed, with the closest names first. */
export async function lookUp<Item extends Option>(
  ctx: Context,
  source: Expression<Item>,
  { search = '', id, page = 1 }: LookupQuery,
  otherColumns: (keyof Item & string)[] = [],
): Promise<Page<Item>> {
  const words = search.split(/\s+/).filter(Boolean).slice(0, 10);
  const searched = sql.join(['name', 'detail', ...otherColumns].map((name) => sql.id(name)));
  const conditions = [
    id === undefined ? sql`true` : sql`id = ${id}`,
    ...words.map((word) => holdsText(sql`concat_ws(' ', ${searched})`, word)),
  ];
  const matching = sql`${source} as options where ${sql.join(conditions, sql` and `)}`;
  const holdsPhrase = holdsText(sql`concat(' ', name, ' ')`, ` ${words.join(' ')} `);
  const isTyped = words.length > 0;
  // Finding text reads every row, so that pass counts them too. Without text, an index gives the page.
  const total = isTyped ? sql`count(*) over ()` : sql`(select count(*) from ${matching})`;
  const { rows } = await sql<Item & { total_found: number }>`
    select *, ${total} as total_found from ${matching}
    order by ${isTyped ? sql`${holdsPhrase} desc,` : sql``} name, id limit ${PAGE} offset ${(page - 1) * PAGE}
  `.execute(ctx.db);
  if (rows[0] || page === 1) return { items: rows, total: rows[0]?.total_found ?? 0 };
  return { items: [], total: (await lookUp(ctx, source, { search, id }, otherColumns)).total };
}

type OwnedOption = Option & { contract_id: number | null; active?: boolean };

/**
 * A picker of the records that set a contract up, which only staff use. Without a contract it offers the masters.
 * One that is no longer active is only named, for a form that has it already.
 */
export function staffLookup<Params extends object>(
  endpoint: LookupEndpoint<Option, Params>,
  source: (db: Db, params: Params) => Expression<OwnedOption>,
  { withMasters = false } = {},
): Route {
  return route(endpoint, async (ctx, input) => {
    const { contract_id } = input as { contract_id?: number };
    if (contract_id !== undefined) await requireContract(ctx, contract_id);
    if (!isStaff(ctx.actor)) return { items: [], total: 0 };
    const options = sql<Option>`(
      select * from ${source(ctx.db, input)} as owned
      where (${ofOwner(contract_id)} or (${sql.lit(withMasters)} and contract_id is null))
        and (${sql.lit(input.id !== undefined)} or to_jsonb(owned) ->> 'active' is distinct from 'false')
    )`;
    return lookUp(ctx, options, input);
  });
}

/** Each node with the path of its parent. */
export function treeLookup<Params extends object>(
  endpoint: LookupEndpoint<Option, Params>,
  table: TreeTable,
): Route {
  return staffLookup(
    endpoint,
    () => sql<OwnedOption>`(
    select own.id, own.name, parent.path as detail, own.contract_id
    from ${sql.table(table)} own left join ${sql.table(table)} parent on parent.id = own.parent_id
  )`,
  );
}
