import { wallClock } from '@precinct/shared-api';
import type { Insertable } from 'kysely';
import {
  actorIdOf,
  insertRecord,
  logActivity,
  nextNumber,
  type SystemContext,
  type Tables,
} from '../../platform';
import { settingsOf, SLA_TARGETS, slaTargets } from '../contracts';
import { watchOn } from './case-clock';
import { caseNotices } from './case-notices';
import { requestorClasses } from './classify-case';
import type { LockedCase } from './lock-case';
import { routeCase } from './route-case';

type Derived = 'status' | 'parent_case_id' | 'case_number' | 'priority_name' | 'recorded_at' | 'reported_at';

export type NewCase = Omit<Insertable<Tables['cases']>, Derived> & {
  priority_name?: string | null;
  reported_at?: string | null;
};

/** Stores a case whose place and classes are checked, with its number and targets. `announceCase` comes next. */
export async function openCase(ctx: SystemContext, values: NewCase, action = 'Logged'): Promise<LockedCase> {
  const contract = await ctx.db
    .selectFrom('contracts')
    .selectAll()
    .where('id', '=', values.contract_id)
    .executeTakeFirstOrThrow();
  const { time_zone } = contract;
  const reported_at = values.reported_at ?? ctx.now.toISOString();
  const { priority, targets } = await slaTargets(ctx, {
    contract,
    settings: await settingsOf(ctx, contract.id),
    service_category_id: values.service_category_id ?? null,
    priority: [values.priority_name ?? null, 'priority_name'],
    start: new Date(reported_at),
  });
  const { requestor_email = null, requestor_type_id = null, requestor_company_id = null } = values;
  const [due_at] = SLA_TARGETS.flatMap(({ due }) => targets[due] ?? []);
  const clock = { contract_id: contract.id, time_zone, sla_id: targets.sla_id, reported_at };
  // Other new cases wait from the moment that this one takes its number, so all that can be read is read first.
  const stored = await insertRecord(ctx, 'cases', {
    ...values,
    ...targets,
    ...(due_at && (await watchOn(ctx, clock, due_at))),
    ...(await requestorClasses(ctx, {
      contract_id: contract.id,
      requestor_email,
      requestor_type_id,
      requestor_company_id,
    })),
    priority_name: priority,
    case_number: await nextNumber(ctx, 'CS', wallClock(ctx.now, time_zone).date),
    reported_at,
    recorded_at: ctx.now.toISOString(),
    recorded_by: actorIdOf(ctx),
    is_nlt: contract.is_use_nlt_case_module,
  });
  await logActivity(ctx, 'cases', stored.id, { action });
  return { ...stored, time_zone };
}

/** Routes a new case that nobody has yet, and acknowledges it. */
export async function announceCase(ctx: SystemContext, state: LockedCase): Promise<void> {
  if (!state.person_in_charge_id && !state.parent_case_id) await routeCase(ctx, state);
  await caseNotices.send(ctx, 'case_logged', [state.id]);
}
