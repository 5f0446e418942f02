import type { Option, Permission } from '@precinct/shared-api';
import { openCaseStatuses } from '@precinct/shared-api/cases';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import {
  type Db,
  given,
  logActivity,
  refuse,
  type Stored,
  type SystemContext,
  type Tables,
  withoutActor,
} from '../../platform';
import { isOpenNow } from '../contracts';
import { caseNotices } from './case-notices';
import { changeCase } from './change-case';
import { lockCase, type LockedCase } from './lock-case';

type Placed = Pick<Stored<'cases'>, 'contract_id' | 'property_id'>;

const lineOfLocation = (id: number): RawBuilder<number[]> =>
  sql<number[]>`key_ids((select lft from properties where id = ${id}))`;

/** Active staff whose duty gives them a permission, at a location if one is given. */
export function staffWith(
  db: Db,
  permission: Permission,
  { contract_id, property_id }: { contract_id: number; property_id?: number | null },
  roleId?: number,
): SelectQueryBuilder<Tables, 'users', Option> {
  const isCovered =
    property_id === undefined
      ? sql`true`
      : sql`(duty.property_id is null or duty.property_id = any(${lineOfLocation(property_id ?? 0)}))`;
  return db
    .selectFrom('users')
    .select(['id', 'name', 'designation as detail'])
    .where('active', '=', true)
    .where('kind', 'not in', ['supplier', 'tenant']).where(sql<boolean>`id in (
      select user_id from user_duties duty join role_permissions using (role_id)
      where contract_id = ${contract_id} and permission = ${permission} and ${isCovered} and ${given('duty.role_id', roleId)}
    )`);
}

export async function requirePerson({ db }: SystemContext, place: Placed, id: number): Promise<Option> {
  const person = await staffWith(db, 'case_management:update', place).where('id', '=', id).executeTakeFirst();
  return (
    person ??
    refuse('Choose someone whose duty lets them update cases at this location', 'person_in_charge_id')
  );
}

/** The officer on duty for a case, by the contract's routing rules. */
export async function officerFor(ctx: SystemContext, state: LockedCase): Promise<Option | undefined> {
  const places = lineOfLocation(state.property_id);
  const categories = sql`key_ids((select tree_key from service_categories where id = ${state.service_category_id ?? 0}))`;
  const rules = await ctx.db
    .selectFrom('routing_rules')
    .selectAll()
    .where('contract_id', '=', state.contract_id)
    .where(sql<boolean>`(property_id is null or property_id = any(${places}))`)
    .where(sql<boolean>`(service_category_id is null or service_category_id = any(${categories}))`)
    .orderBy(
      sql`array_position(${places}, property_id) desc nulls last, array_position(${categories}, service_category_id) desc nulls last`,
    )
    .orderBy(sql`operating_hour_id is null, id`)
    .execute();
  const contract = { id: state.contract_id, time_zone: state.time_zone };
  for (const { role_id, user_id, operating_hour_id } of rules) {
    if (operating_hour_id && !(await isOpenNow(ctx, contract, operating_hour_id))) continue;
    const officer = await staffWith(ctx.db, 'case_management:update', state, role_id)
      .where(given('id', user_id ?? undefined))
      .orderBy(
        sql`(select count(*) from cases where person_in_charge_id = users.id and status = any(${openCaseStatuses})), id`,
      )
      .executeTakeFirst();
    if (officer) return officer;
  }
  return undefined;
}

/** Someone new has yet to acknowledge it, unless the work has begun. */
export async function assignCase(
  ctx: SystemContext,
  before: LockedCase,
  person: Option,
  remark: string | null,
): Promise<LockedCase> {
  if (person.id === before.person_in_charge_id) return before;
  const isUntouched = !before.is_nlt && (before.status === 'Open' || before.status === 'PIC Acknowledged');
  await logActivity(ctx, 'cases', before.id, { action: `Assigned to ${person.name}`, remark });
  const after = await changeCase(
    ctx,
    before,
    { person_in_charge_id: person.id, ...(isUntouched && { status: 'Assigned' }) },
    { isLogged: true },
  );
  await caseNotices.send(ctx, 'case_assigned', [before.id], remark);
  return after;
}

export async function routeCase(ctx: SystemContext, state: LockedCase): Promise<LockedCase> {
  const officer = await officerFor(ctx, state);
  return officer ? assignCase(withoutActor(ctx), state, officer, 'By the routing rules') : state;
}

/** For someone whose duties on a contract have ended. Their open cases are routed again, or left for the helpdesk. */
export async function releaseFromCases(
  ctx: SystemContext,
  contractId: number,
  userId: number,
): Promise<void> {
  const theirs = { contract_id: contractId, person_in_charge_id: userId };
  const cases = await ctx.db
    .selectFrom('cases')
    .select('id')
    .where((where) => where.and(theirs))
    .where('status', 'in', openCaseStatuses)
    .where('parent_case_id', 'is', null)
    .orderBy('id')
    .execute();
  for (const key of cases) {
    const before = await lockCase(ctx, key);
    const isUntouched = before.status === 'Assigned' || before.status === 'PIC Acknowledged';
    await logActivity(ctx, 'cases', key.id, {
      action: 'Its person in charge has left the contract',
      isInternal: true,
    });
    await routeCase(
      ctx,
      await changeCase(
        ctx,
        before,
        { person_in_charge_id: null, ...(isUntouched && { status: 'Open' }) },
        { isLogged: true },
      ),
    );
  }
  await ctx.db
    .updateTable('emails')
    .set({ person_in_charge_id: null, assigned_by_id: null })
    .where((where) => where.and(theirs))
    .execute();
}
