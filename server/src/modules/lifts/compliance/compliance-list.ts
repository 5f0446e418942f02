import { anyOf, type Option } from '@precinct/shared-api';
import { openJobStatuses } from '@precinct/shared-api/jobs';
import {
  complianceApi,
  type ComplianceState,
  complianceStates,
  defaultLiftRules,
  type LiftCheck,
  liftChecks,
  type LiftCompliance,
  recurringChecks,
} from '@precinct/shared-api/lifts';
import { type RawBuilder, sql } from 'kysely';
import {
  type Context,
  defineList,
  type Figure,
  given,
  lookUp,
  type Route,
  route,
  scope,
  todayIn,
} from '../../../platform';
import { CERTIFICATE_FILE } from './certificates';
import { DONE_ON, IS_LIFT, IS_NOT_REPLACED, IS_RUNNING } from './lift-conditions';

type Sql = RawBuilder<unknown>;

const CHECKS = Object.keys(liftChecks) as LiftCheck[];
const STATES = Object.keys(complianceStates) as ComplianceState[];

const setting = (name: keyof typeof defaultLiftRules): Sql =>
  sql`coalesce(${sql.id('rules', name)}, ${sql.lit(defaultLiftRules[name])})`;
const each = (checks: readonly LiftCheck[], part: (check: LiftCheck) => Sql): Sql =>
  sql.join(checks.map(part));
const named = (check: LiftCheck, suffix: string): Sql => sql.id(`${check}_${suffix}`);

const meets = (check: LiftCheck): Sql =>
  sql`maintenance_id in (select maintenance_id from lift_programmes where kind = ${sql.lit(check)})`;
const isKind = (check: LiftCheck): Sql => sql`lift_certificates.kind = ${sql.lit(liftChecks[check])}`;

/** The same rule as `deadlineAfter`. */
function deadlineOf(check: LiftCheck): Sql {
  if (check === 'permit') return sql`permit_certified`;
  const last = sql`greatest(${named(check, 'done')}, ${named(check, 'certified')})`;
  const months = setting(`${check}_months`);
  return check === 'service'
    ? sql`(date_trunc('month', ${last}::timestamp) + make_interval(months => ${months} + 1))::date - 1`
    : sql`(${last} + make_interval(months => ${months}))::date`;
}

/** This close to a deadline, a job whose planned date has passed is no longer counted on. */
const LAST_DAYS = 7;

function stateOf(ctx: Context, check: LiftCheck): Sql {
  const due = named(check, 'due');
  const planned = named(check, 'planned');
  const isSlipping = sql`${planned} < ${todayIn(ctx)} and ${due} < ${todayIn(ctx)} + ${sql.lit(LAST_DAYS)}`;
  const isBooked =
    check === 'permit' ? sql`false` : sql`coalesce(${planned} <= ${due} and not (${isSlipping}), false)`;
  return sql`case when ${due} is null then 'No record' when ${due} < ${todayIn(ctx)} then 'Overdue'
    when ${due} <= ${todayIn(ctx)} + ${setting('warn_days')} and not ${isBooked} then 'At risk' else 'Compliant' end`;
}

/** Read only for the rows that are shown. On one day, a certificate goes before a job. */
function evidenceOf(check: LiftCheck): Sql {
  return sql`(
    select to_jsonb(found) from (
      select ${DONE_ON} as date, job_number::text as name, jobs.id as job_id, null::int as certificate_id, null::int as file_id, ${DONE_ON} as reaches
      from jobs where equipment_id = equipment.id and completed_at is not null and ${meets(check)}
      union all
      select issued_on, reference::text collate "C", null, id, ${CERTIFICATE_FILE('id')}, coalesce(expires_on, issued_on)
      from lift_certificates where equipment_id = equipment.id and ${isKind(check)} and ${IS_NOT_REPLACED}
    ) found order by reaches desc, certificate_id nulls last limit 1
  )`;
}

export const complianceList = defineList(complianceApi.list, (ctx, { contract_id }) => {
  const states = each(CHECKS, (check) => named(check, 'state'));
  const worst = STATES.map((state) => sql`when ${sql.lit(state)} in (${states}) then ${sql.lit(state)}`);
  return sql<LiftCompliance>`(
    select equipment.id, equipment.version, equipment.contract_id, contracts.name as contract_name, property_id, equipment_tag,
      properties.name as property_name, root_path, lft, postal_code, ${IS_RUNNING} as is_running,
      ${each(recurringChecks, (check) => named(check, 'planned'))}, deadlines.*, states.*, case ${sql.join(worst, sql` `)} end as state,
      ${each(CHECKS, (check) => sql`${evidenceOf(check)} as ${named(check, 'evidence')}`)}
    from equipment
    join contracts on contracts.id = equipment.contract_id
    join properties on properties.id = equipment.property_id
    left join lift_rules rules on rules.contract_id = equipment.contract_id
    left join lateral (
      select ${each(
        recurringChecks,
        (check) => sql`
        max(${DONE_ON}) filter (where ${meets(check)}) as ${named(check, 'done')},
        min(planned_date) filter (where ${meets(check)} and job_status = any(${openJobStatuses})) as ${named(check, 'planned')}`,
      )}
      from jobs where equipment_id = equipment.id
    ) work on true
    left join lateral (
      select ${each(CHECKS, (check) => sql`max(coalesce(expires_on, issued_on)) filter (where ${isKind(check)}) as ${named(check, 'certified')}`)}
      from lift_certificates where equipment_id = equipment.id and ${IS_NOT_REPLACED}
    ) papers on true,
    lateral (select ${each(CHECKS, (check) => sql`${deadlineOf(check)} as ${named(check, 'due')}`)}) deadlines,
    lateral (select ${each(CHECKS, (check) => sql`${stateOf(ctx, check)} as ${named(check, 'state')}`)}) states
    where ${IS_LIFT} and ${given('equipment.contract_id', contract_id)}
      and ${scope(ctx.actor, 'lift_compliance:read', { contract: 'equipment.contract_id', subtree: (contains) => contains('properties.lft') })}
  )`;
});

const FIGURES: Figure[] = [
  { label: 'All', filter: {} },
  ...STATES.map((state) => ({ label: state, filter: { state: anyOf([state]) } })),
  { label: 'Stopped', filter: { is_running: { type: 'boolean', value: false } } },
];

export const complianceRoutes: Route[] = [
  route(complianceApi.list, complianceList.page),
  route(complianceApi.export, complianceList.export),
  route(complianceApi.lifts, (ctx, input) =>
    lookUp(
      ctx,
      sql<Option>`(select id, equipment_tag as name, property_name as detail from ${complianceList.rows(ctx, {})} as lifts)`,
      input,
    ),
  ),
  route(complianceApi.figures, async (ctx, params) => ({
    items: await complianceList.figures(ctx, params, FIGURES),
  })),
];
