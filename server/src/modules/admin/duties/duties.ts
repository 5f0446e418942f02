import { type Action, permissionsInForce, setsUpEstate } from '@precinct/shared-api';
import { dutiesApi, dutyModules } from '@precinct/shared-api/admin';
import type { UserKind } from '@precinct/shared-api/session';
import { sql } from 'kysely';
import {
  type Actor,
  type Context,
  defineResource,
  deleteRecords,
  isStaff,
  lookUp,
  refuse,
  requireContract,
  requireLocation,
  type Route,
  route,
  saveRecord,
  whyNotChanged,
} from '../../../platform';
import { releaseFromCases } from '../../cases';
import { releaseFromProgrammes, requireSupplier } from '../../contracts';
import { releaseFromJobs } from '../../jobs';
import { type HeldRole, holdsAll, PERMISSIONS } from '../roles/held-role';
import { dutyList } from './duty-list';

interface Duty extends HeldRole {
  user_id: number;
  kind: UserKind;
  organization_id: number;
}

const HELD_BY_OTHERS = sql<boolean>`exists (
  select from user_duties join users on users.id = user_id where role_id = roles.id and kind in ('supplier', 'tenant')
)`;

/** A role that opens contracts is the staff's, and so is one that no supplier or tenant holds. One that reports faults is not a supplier's. */
function suits(kind: UserKind | undefined, permissions: string[], isHeldByOthers: boolean): boolean {
  const isForStaff =
    permissions.includes('client_contract_listing:read') || permissions.includes('contractinfo:read');
  if (kind === 'supplier') return !isForStaff && !permissions.includes('case_management:create');
  if (kind === 'tenant') return !isForStaff;
  return kind === undefined || isForStaff || !isHeldByOthers;
}

function whyNot(actor: Actor, action: Action, duty: Duty): string | undefined {
  const reason = whyNotChanged(actor, { modules: [dutyModules[duty.kind], 'user_duty'] }, action, duty);
  if (reason) return reason;
  if (duty.user_id === actor.id && !actor.isSuper) return 'You cannot change your own duties';
  return holdsAll(actor, duty)
    ? undefined
    : 'This role has permissions that you do not hold here. Ask an administrator';
}

async function locate(
  ctx: Context,
  {
    contract_id,
    user_id,
    role_id,
    property_id,
  }: Record<'contract_id' | 'user_id' | 'role_id', number> & { property_id: number | null },
): Promise<Duty> {
  await requireContract(ctx, contract_id);
  const lft = property_id ? (await requireLocation(ctx, contract_id, property_id)).lft : null;
  const user = await ctx.db
    .selectFrom('users')
    .select(['kind', 'organization_id'])
    .where('id', '=', user_id)
    .executeTakeFirst();
  const role = await ctx.db
    .selectFrom('roles')
    .select(PERMISSIONS.as('permissions'))
    .where('id', '=', role_id)
    .executeTakeFirst();
  return {
    contract_id,
    lft,
    user_id,
    ...(user ?? refuse('Choose a user', 'user_id')),
    ...(role ?? refuse('Choose a role', 'role_id')),
  };
}

/** Whoever has no duty left on a contract leaves its teams, and is no longer in charge of its programmes. */
async function releaseFromContract(ctx: Context, { user_id, contract_id }: Duty): Promise<void> {
  const { db } = ctx;
  const left = db
    .selectFrom('user_duties')
    .select('id')
    .where('user_id', '=', user_id)
    .where('contract_id', '=', contract_id);
  if (await left.executeTakeFirst()) return;
  const memberships = await db
    .selectFrom('team_members')
    .innerJoin('teams', 'teams.id', 'team_members.team_id')
    .select('team_members.id')
    .where('user_id', '=', user_id)
    .where('contract_id', '=', contract_id)
    .execute();
  await deleteRecords(ctx, 'team_members', memberships);
  await releaseFromProgrammes(ctx, contract_id, user_id);
  await releaseFromJobs(ctx, contract_id, user_id);
  await releaseFromCases(ctx, contract_id, user_id);
}

export const duties = defineResource(dutiesApi, {
  table: 'user_duties',
  list: dutyList,
  locate,
  whyNot,
  async save(ctx, input, before, { kind, organization_id, permissions }) {
    if ((kind === 'supplier' || kind === 'tenant') && permissionsInForce(permissions).some(setsUpEstate))
      refuse("This role is for the estate's own staff", 'role_id');
    if (kind === 'supplier')
      await requireSupplier(ctx, input.contract_id, organization_id, { field: 'user_id' });
    return saveRecord(ctx, 'user_duties', input, before);
  },
  async remove(ctx, rows) {
    const result = await deleteRecords(ctx, 'user_duties', rows);
    for (const duty of rows) await releaseFromContract(ctx, duty);
    return result;
  },
});

export const dutyRoutes: Route[] = [
  ...duties.routes,
  route(dutiesApi.roles, async (ctx, input) => {
    const { db, actor } = ctx;
    const { id: contract_id } = await requireContract(ctx, input.contract_id);
    const roles = await db
      .selectFrom('roles')
      .select(['id', PERMISSIONS.as('permissions'), HELD_BY_OTHERS.as('isHeldByOthers')])
      .execute();
    const places = [null, ...actor.grants.map(({ lft }) => lft)];
    const offered = roles.filter(
      ({ id, permissions, isHeldByOthers }) =>
        isStaff(actor) &&
        (id === input.id ||
          (suits(input.kind, permissions, isHeldByOthers) &&
            places.some((lft) => holdsAll(actor, { contract_id, lft, permissions })))),
    );
    const options = db
      .selectFrom('roles')
      .select(['id', 'name', sql<string | null>`null::text`.as('detail')])
      .where(sql<boolean>`id = any(${offered.map(({ id }) => id)})`);
    return lookUp(ctx, options, input);
  }),
];
