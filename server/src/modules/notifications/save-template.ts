import { field, limits, type ParsedInputOf } from '@precinct/shared-api';
import type { templatesApi } from '@precinct/shared-api/notifications';
import {
  noticeSubjects,
  type Party,
  type Recipient,
  type TemplateRow,
  type triggerList,
  triggerWithId,
} from '@precinct/shared-api/notifications';
import {
  attachFiles,
  type Context,
  deleteOrRefuse,
  filesOf,
  instantOf,
  refuse,
  regionalSettings,
  requireContract,
  saveRecord,
  syncParts,
} from '../../platform';
import type { Template } from './deliver-notice';
import { renderExample } from './render';

type Input = ParsedInputOf<typeof templatesApi.create>;

export const requireTrigger = (id: number): (typeof triggerList)[number] =>
  triggerWithId(id) ?? refuse('Choose an event trigger', 'event_trigger_id');

async function checkRecipients(ctx: Context, { recipients, medium, event_trigger_id }: Input): Promise<void> {
  const { subject, key } = requireTrigger(event_trigger_id);
  if (key === 'nlt_escalation') {
    if (medium !== 'Email') refuse('An escalation goes by email', 'medium');
    if (recipients.length > 0) refuse('The escalation mapping says who gets this one', 'recipients');
    return;
  }
  if (!recipients.some(({ line }) => line === 'to')) refuse('Say whom it goes to', 'recipients');
  const known: readonly Party[] = noticeSubjects[subject].parties;
  for (const { line, party, role_id, address } of recipients) {
    if ([party, role_id, address].filter((one) => one !== null).length !== 1)
      refuse('Each recipient is one party, one role or one address', 'recipients');
    if (line !== 'to' && medium !== 'Email') refuse('Only an email has Cc and Bcc', 'recipients');
    if (party && !known.includes(party))
      refuse(`This trigger has no ${party}. It has: ${known.join(', ')}`, 'recipients');
    if (
      role_id &&
      !(await ctx.db.selectFrom('roles').select('id').where('id', '=', role_id).executeTakeFirst())
    )
      refuse('That role no longer exists', 'recipients');
    if (!address) continue;
    if (medium === 'Portal')
      refuse('A notification in the portal goes to users, not to addresses', 'recipients');
    if (!(medium === 'SMS' ? field.phone : field.email).safeParse(address).success)
      refuse(`${address} is not ${medium === 'SMS' ? 'a phone number' : 'an email address'}`, 'recipients');
  }
}

async function repeatOf(
  ctx: Context,
  input: Input,
): Promise<Pick<Template, 'repeat_hours' | 'repeat_end_times' | 'repeat_end_datetime'>> {
  if (!input.is_repeat) return { repeat_hours: null, repeat_end_times: null, repeat_end_datetime: null };
  const { repeat_hours, repeat_end_times, repeat_end_datetime: end, contract_id } = input;
  if (!requireTrigger(input.event_trigger_id).repeatsUntil)
    refuse('This trigger leaves nothing to wait for, so it cannot repeat', 'is_repeat');
  if (!repeat_hours) refuse('Say how many hours lie between repeats', 'repeat_hours');
  if (!repeat_end_times && !end)
    refuse('Say how often it repeats at most, or until when', 'repeat_end_times');
  const { time_zone } = contract_id
    ? await requireContract(ctx, contract_id)
    : await regionalSettings.read(ctx);
  return {
    repeat_hours,
    repeat_end_times,
    repeat_end_datetime: end && instantOf(end, time_zone, 'repeat_end_datetime').toISOString(),
  };
}

export async function saveTemplate(
  ctx: Context,
  input: Input,
  before: TemplateRow | undefined,
): Promise<{ id: number }> {
  const { recipients, files, attachment_del_ids, is_repeat: _, ...details } = input;
  renderExample(input, requireTrigger(input.event_trigger_id).subject);
  await checkRecipients(ctx, input);
  const { id } = await saveRecord(
    ctx,
    'notification_templates',
    { ...details, ...(await repeatOf(ctx, input)) },
    before,
  );
  if (before && before.event_trigger_id !== input.event_trigger_id)
    await ctx.db.deleteFrom('notification_repeats').where('template_id', '=', id).execute();
  const keyOf = ({ line, party, role_id, address }: Partial<Recipient>): string =>
    [line, party, role_id, address].join();
  await syncParts(ctx, 'notification_recipients', {
    stored: await ctx.db
      .selectFrom('notification_recipients')
      .selectAll()
      .where('template_id', '=', id)
      .execute(),
    wanted: [
      ...new Map(
        recipients.map((recipient) => [keyOf(recipient), { ...recipient, template_id: id }]),
      ).values(),
    ],
    keyOf,
    what: 'A recipient',
  });
  const stored = await filesOf(ctx, 'notification_templates', [id]);
  const dropped = stored.filter((file) => attachment_del_ids.includes(file.id));
  const count = stored.length - dropped.length + files.length;
  if (count > 0 && input.medium !== 'Email') refuse('Only an email has attachments', 'files');
  if (count > limits.filesPerUpload)
    refuse(`A template has at most ${limits.filesPerUpload} attachments`, 'files');
  await deleteOrRefuse(ctx, 'attachments', dropped, 'An attachment');
  await attachFiles(
    ctx,
    { attachable_type: 'notification_templates', attachable_id: id },
    files.map((file) => ({ file, type: null })),
  );
  return { id };
}
