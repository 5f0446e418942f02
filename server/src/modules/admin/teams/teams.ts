import type { Governed } from '@precinct/shared-api';
import { type Team, teamsApi } from '@precinct/shared-api/admin';
import { sql } from 'kysely';
import {
  authorizeChange,
  type Context,
  defineList,
  defineResource,
  given,
  inContract,
  lockRecord,
  readable,
  refuse,
  route,
  type Route,
  saveRecord,
  staffLookup,
  syncParts,
  whyNotChanged,
} from '../../../platform';
import { requireSupplier } from '../../contracts';

const OWN: Governed = { modules: ['fm_officer', 'client_staff', 'user_duty'] };
const SUPPLIERS: Governed = { modules: ['supplier_contract_staff', 'user_duty'] };
const governing = ({ supplier_id }: Pick<Team, 'supplier_id'>): Governed => (supplier_id ? SUPPLIERS : OWN);
const MEMBERS = sql`from team_members join users on users.id = user_id where team_id = teams.id`;

const teamList = defineList(teamsApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('teams')
    .innerJoin('contracts', 'contracts.id', 'teams.contract_id')
    .leftJoin('organizations as supplier', 'supplier.id', 'teams.supplier_id')
    .selectAll('teams')
    .select(['contracts.name as contract_name', 'supplier.name as supplier_name'])
    .select([
      sql<string | null>`(select string_agg(users.name, ', ' order by users.name) ${MEMBERS})`.as('members'),
      sql<number[]>`array(select users.id ${MEMBERS} order by users.name)`.as('user_ids'),
    ])
    .where(
      sql<boolean>`case when supplier_id is null then ${readable(actor, OWN, 'teams', params)}
        else ${readable(actor, SUPPLIERS, 'teams', params)} end`,
    )
    .where(given('supplier_id', params.supplier_id))
    .$if(params.own_staff === true, (query) => query.where('supplier_id', 'is', null)),
);

async function setMembers(
  ctx: Context,
  team: Pick<Team, 'id' | 'contract_id' | 'supplier_id'>,
  userIds: number[],
): Promise<void> {
  const wanted = [...new Set(userIds)];
  const fit = await ctx.db
    .selectFrom('users')
    .select('id')
    .where(
      sql<boolean>`id = any(${wanted}) and id in (select user_id from user_duties where contract_id = ${team.contract_id})`,
    )
    .where(
      team.supplier_id
        ? sql<boolean>`organization_id = ${team.supplier_id}`
        : sql<boolean>`kind in ('fm-officer', 'client')`,
    )
    .execute();
  if (fit.length < wanted.length)
    refuse(
      `Choose from ${team.supplier_id ? "this supplier's staff" : 'the FM officers and client staff'} with a duty on this contract`,
      'user_ids',
    );
  await syncParts(ctx, 'team_members', {
    stored: await ctx.db.selectFrom('team_members').selectAll().where('team_id', '=', team.id).execute(),
    wanted: wanted.map((user_id) => ({ team_id: team.id, user_id })),
    keyOf: ({ user_id }) => user_id,
    what: 'A member',
  });
}

const teams = defineResource(teamsApi, {
  table: 'teams',
  list: teamList,
  locate: async (ctx, input) => ({ ...(await inContract(ctx, input)), supplier_id: input.supplier_id }),
  whyNot: (actor, action, team) => whyNotChanged(actor, governing(team), action, team),
  async save(ctx, { user_ids, ...input }, before) {
    if (input.supplier_id) await requireSupplier(ctx, input.contract_id, input.supplier_id);
    const team = await saveRecord(ctx, 'teams', input, before);
    await setMembers(ctx, team, user_ids);
    return team;
  },
});

async function changeMembers(
  ctx: Context,
  id: number,
  change: (members: number[]) => number[],
): Promise<Team> {
  const team = await teams.get(ctx, { id });
  authorizeChange(ctx.actor, governing(team), 'update', team);
  await lockRecord(ctx, 'teams', { id });
  await teams.merge(ctx, { id }, { user_ids: change((await teams.get(ctx, { id })).user_ids) });
  return teams.get(ctx, { id });
}

export const teamRoutes: Route[] = [
  ...teams.routes,
  route(teamsApi.assign, (ctx, { user_group_id, user_ids }) =>
    changeMembers(ctx, user_group_id, (members) => [...new Set([...members, ...user_ids])]),
  ),
  route(teamsApi.remove, (ctx, { user_group_id, user_ids }) =>
    changeMembers(ctx, user_group_id, (members) => members.filter((id) => !user_ids.includes(id))),
  ),
  staffLookup(teamsApi.search, (db, { assignable, supplier_id = 0 }) =>
    db
      .selectFrom('teams')
      .leftJoin('organizations as supplier', 'supplier.id', 'teams.supplier_id')
      .select(['teams.id', 'teams.name', 'supplier.name as detail', 'teams.contract_id'])
      .where(assignable ? sql<boolean>`coalesce(teams.supplier_id = ${supplier_id}, true)` : sql.lit(true)),
  ),
];
