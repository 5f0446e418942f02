import { formatInstant, type ParsedInputOf } from '@precinct/shared-api';
import type { casesApi } from '@precinct/shared-api/cases';
import {
  authorize,
  type Context,
  instantOf,
  isStaff,
  logActivity,
  MINUTE,
  refuse,
  requireContract,
  type SystemContext,
} from '../../platform';
import {
  checkedValues,
  checkFaultType,
  endedPauses,
  requireWorkPlace,
  settingsOf,
  slaTargets,
} from '../contracts';
import { pausesOf } from './case-clock';
import { type CaseChanges, changeCase } from './change-case';
import { requestorClasses, withNature } from './classify-case';
import { lockEmail } from './emails/email-list';
import { linkThread } from './emails/find-thread';
import { linkCases } from './link-cases';
import { lockCase, type LockedCase, lockToUpdate, whyNotAmended } from './lock-case';
import { announceCase, openCase } from './open-case';
import { joinOutage } from './outages';
import { assignCase, requirePerson, routeCase } from './route-case';
import { fieldsOf } from './settings/case-fields';

/** Allows for a browser whose clock is a little ahead. */
const CLOCK_SLACK_MS = 5 * MINUTE;

function reportedAt({ now }: SystemContext, moment: string | null, timeZone: string): string | null {
  const time = moment === null ? null : instantOf(moment, timeZone, 'reported_at');
  if (time && time.getTime() > now.getTime() + CLOCK_SLACK_MS)
    refuse('A case cannot have been reported in the future', 'reported_at');
  return time?.toISOString() ?? null;
}

/** A tenant is not asked for what the contract requires of its own staff. */
async function customValuesOf(
  ctx: Context,
  input: Pick<ParsedInputOf<typeof casesApi.create>, 'contract_id' | 'custom_fields'>,
): Promise<Record<string, unknown>> {
  const fields = (await fieldsOf(ctx, input.contract_id)).map((one) => ({
    ...one,
    required: one.required && isStaff(ctx.actor),
  }));
  return checkedValues(fields, input.custom_fields, 'A case on this contract');
}

export async function logCase(ctx: Context, sent: ParsedInputOf<typeof casesApi.create>): Promise<number> {
  const { actor } = ctx;
  await requireContract(ctx, sent.contract_id);
  const { email_id, parent_case_id, person_in_charge_id, ...input } = await withNature(ctx, sent, {
    toTenants: !isStaff(actor),
  });
  const { contract, location } = await requireWorkPlace(ctx, 'case_management:create', input);
  const reported_at = reportedAt(ctx, input.reported_at, contract.time_zone);
  await checkFaultType(ctx, input);
  if (person_in_charge_id || parent_case_id) authorize(actor, 'case_management:update', location);
  const email = email_id ? await lockEmail(ctx, email_id) : undefined;
  if (email?.case_id) refuse('That mail belongs to a case already', 'email_id');

  const account =
    actor.kind === 'tenant' &&
    (await ctx.db.selectFrom('users').selectAll().where('id', '=', actor.id).executeTakeFirstOrThrow());
  let state = await openCase(ctx, {
    ...input,
    reported_at,
    custom_fields: await customValuesOf(ctx, input),
    ...(account && {
      requestor_user_id: account.id,
      requestor_name: input.requestor_name ?? account.name,
      requestor_email: account.email,
    }),
  });
  if (email) await linkThread(ctx, email, state);
  if (parent_case_id) {
    await linkCases(ctx, { ids: [state.id], parent_case_id });
    state = await lockCase(ctx, { id: state.id });
  } else if (person_in_charge_id)
    state = await assignCase(ctx, state, await requirePerson(ctx, input, person_in_charge_id), null);
  // Staff are shown the similar cases, and choose.
  else if (!isStaff(actor)) state = await joinOutage(ctx, state);
  await announceCase(ctx, state);
  return state.id;
}

/** New targets for a case whose priority, category or time of report has changed. */
export async function retimed(
  ctx: SystemContext,
  before: LockedCase,
  now: Pick<LockedCase, 'service_category_id' | 'reported_at'> & { priority_name: string | null },
): Promise<CaseChanges> {
  const isSame =
    now.priority_name === before.priority_name &&
    now.service_category_id === before.service_category_id &&
    Date.parse(now.reported_at) === Date.parse(before.reported_at);
  if (isSame) return { priority_name: before.priority_name };
  const { priority, targets } = await slaTargets(ctx, {
    contract: { id: before.contract_id, time_zone: before.time_zone },
    settings: await settingsOf(ctx, before.contract_id),
    service_category_id: now.service_category_id,
    priority: [now.priority_name, 'priority_name'],
    start: new Date(now.reported_at),
    pauses: endedPauses(await pausesOf(ctx, before.id)),
  });
  return { ...targets, priority_name: priority };
}

export async function updateCase(
  ctx: Context,
  { id, version, ...sent }: ParsedInputOf<typeof casesApi.update>,
): Promise<void> {
  const before = await lockToUpdate(ctx, { id, version });
  const locked = whyNotAmended(ctx.actor, before);
  if (locked) refuse(locked);
  const input = await withNature(
    ctx,
    { ...sent, contract_id: before.contract_id },
    { keptId: before.nature_feedback_id ?? 0 },
  );
  const isMoved =
    input.property_id !== before.property_id || input.service_category_id !== before.service_category_id;
  if (isMoved) await requireWorkPlace(ctx, 'case_management:update', input);
  if (input.fault_type_id !== before.fault_type_id || isMoved) await checkFaultType(ctx, input);
  const reported_at = reportedAt(ctx, input.reported_at, before.time_zone) ?? before.reported_at;
  const firstStep = before.responded_at ?? before.completed_at;
  if (firstStep && reported_at !== before.reported_at && Date.parse(reported_at) > Date.parse(firstStep))
    refuse(
      `It was answered on ${formatInstant(firstStep, before.time_zone)}, so it was reported before that`,
      'reported_at',
    );

  const timing = await retimed(ctx, before, {
    ...input,
    reported_at,
    priority_name: input.priority_name ?? before.priority_name,
  });
  const { priority_name: _, ...details } = input;
  const after = await changeCase(ctx, before, {
    ...details,
    reported_at,
    ...timing,
    ...(await requestorClasses(ctx, input)),
    custom_fields: await customValuesOf(ctx, input),
  });
  const action =
    after.priority_name === before.priority_name
      ? 'Details changed'
      : `Priority changed from ${before.priority_name} to ${after.priority_name}`;
  if (after.version !== before.version) await logActivity(ctx, 'cases', id, { action, isInternal: true });
  if (isMoved && after.status === 'Open' && !after.person_in_charge_id && !after.parent_case_id)
    await routeCase(ctx, after);
}
