import type { OutputOf, ParsedInputOf } from '@precinct/shared-api';
import type { caseActionsApi } from '@precinct/shared-api/cases';
import { caseMoves, type CaseStatus, officersTurn } from '@precinct/shared-api/cases';
import {
  attachFiles,
  authorize,
  type Context,
  isStaff,
  logActivity,
  refuse,
  STAFF_ONLY,
} from '../../platform';
import { queueText } from '../notifications';
import { caseList } from './case-list';
import { caseNotices } from './case-notices';
import { type CaseChanges, changeCase } from './change-case';
import { withNature } from './classify-case';
import { requireMailboxOf, writeEmail } from './emails/write-email';
import { type LockedCase, lockOpenCase } from './lock-case';
import { retimed } from './log-case';
import { teamsFor } from './nlt/teams-for';
import { assignCase, requirePerson } from './route-case';

type Escalation = ParsedInputOf<typeof caseActionsApi.escalate>;

const PLAIN_WORDING = {
  title: '{{ case_number }} is escalated: {{ location }}',
  content:
    '{{ case_number }} ({{ priority }}) needs your attention.\n\n{{ location }}: {{ feedback }}{% if due %}\n\nIts next target is {{ due }}.{% endif %}',
};

export async function draftEscalation(
  ctx: Context,
  { id }: { id: number },
): Promise<OutputOf<typeof caseActionsApi.escalationDraft>> {
  const row = await caseList.one(ctx, { id });
  authorize(ctx.actor, 'case_management:update', row);
  if (!isStaff(ctx.actor)) refuse(STAFF_ONLY);
  const { template, ...teams } = row.is_nlt
    ? await teamsFor(ctx, row)
    : { team: null, to: [], cc: [], sms_to: [], template: undefined };
  const { title, content } = await caseNotices.draft(ctx, template ?? PLAIN_WORDING, id, null);
  return { ...teams, subject: title, body: content };
}

/** A new nature brings its category and priority, where it names them. */
async function reclassify(
  ctx: Context,
  before: LockedCase,
  nature_feedback_id: number | null,
): Promise<LockedCase> {
  if (!nature_feedback_id || nature_feedback_id === before.nature_feedback_id) return before;
  const named = await withNature(ctx, {
    contract_id: before.contract_id,
    nature_feedback_id,
    service_category_id: null as number | null,
    priority_name: null as string | null,
  });
  const service_category_id = named.service_category_id ?? before.service_category_id;
  const timing = await retimed(ctx, before, {
    ...before,
    service_category_id,
    priority_name: named.priority_name ?? before.priority_name,
  });
  const fault_type_id = service_category_id === before.service_category_id ? before.fault_type_id : null;
  return changeCase(ctx, before, { nature_feedback_id, service_category_id, fault_type_id, ...timing });
}

/** Answers the mail's id. */
async function mailEscalation(
  ctx: Context,
  state: LockedCase,
  { to, cc, subject, body, files }: Escalation,
): Promise<number> {
  if (to.length === 0) refuse('Say whom the mail goes to', 'to');
  const letter = {
    to,
    cc,
    bcc: [],
    subject: subject ?? refuse('Give the mail a subject', 'subject'),
    body: body ?? refuse('Write the mail', 'body'),
  };
  return (
    await writeEmail(ctx, { ...letter, files, mailbox: await requireMailboxOf(ctx, state), about: state })
  ).id;
}

function check(before: LockedCase, input: Escalation): void {
  if (!input.is_email && !input.is_sms && !input.person_in_charge_id)
    refuse('Escalate it by email, by SMS or to a colleague');
  if (input.is_sms && input.sms_to.length === 0) refuse('Say which numbers get the SMS', 'sms_to');
  if (!before.is_nlt || !input.is_change_case_status) return;
  if (!input.is_email) refuse('An NLT case waits for its team to answer a mail, so send one', 'is_email');
  if (!officersTurn.includes(before.status)) refuse(`It is ${before.status}, and waits for its team already`);
}

export async function escalateCase(ctx: Context, input: Escalation): Promise<void> {
  const { work_item_id: id, person_in_charge_id, remark, is_email, is_sms } = input;
  const before = await lockOpenCase(ctx, id);
  check(before, input);
  let state = await reclassify(ctx, before, input.nature_feedback_id);
  const person = person_in_charge_id ? await requirePerson(ctx, state, person_in_charge_id) : undefined;
  const emailId = is_email ? await mailEscalation(ctx, state, input) : null;
  if (!is_email)
    await attachFiles(
      ctx,
      { attachable_type: 'cases', attachable_id: id },
      input.files.map((file) => ({ file, type: null })),
    );
  const text = [`${state.case_number} is escalated.`, remark ?? state.feedback_detail].join(' ');
  for (const phone of is_sms ? input.sms_to : []) await queueText(ctx, phone, text);

  const mapped = state.is_nlt ? await teamsFor(ctx, state) : undefined;
  const mailed =
    mapped?.team && mapped.to.some((address) => input.to.includes(address)) ? [mapped.team] : input.to;
  const escalated_to = [
    ...(person ? [person.name] : []),
    ...(is_email ? mailed : []),
    ...(is_sms && !is_email ? input.sms_to : []),
  ].join(', ');
  await logActivity(ctx, 'cases', id, {
    action: `Escalated to ${escalated_to}`,
    remark,
    isInternal: true,
    emailId,
  });
  if (person) state = await assignCase(ctx, state, person, null);

  const starts: readonly CaseStatus[] = caseMoves['In Progress'];
  const moved: CaseChanges = state.is_nlt
    ? { status: 'Escalated', escalation_email_id: emailId }
    : starts.includes(state.status)
      ? { status: 'In Progress' }
      : {};
  await changeCase(
    ctx,
    state,
    { escalated_at: ctx.now.toISOString(), escalated_to, ...(input.is_change_case_status && moved) },
    { isLogged: state.is_nlt },
  );
  await caseNotices.send(ctx, 'case_escalated', [id], remark);
}
