import { field, limits, type ParsedInputOf } from '@precinct/shared-api';
import type { triggerList } from '@precinct/shared-api/notifications';
import {
  noticeSubjects,
  type Party,
  type Recipient,
  type TemplateRow,
  templatesApi,
  type TemplateStanding,
  triggerWithId,
} from '@precinct/shared-api/notifications';
import { type RawBuilder, sql } from 'kysely';
import {
  attachFiles,
  type Context,
  copyAttachments,
  defineList,
  defineResource,
  deleteOrRefuse,
  filesOf,
  inContract,
  installationZone,
  instantOf,
  isMaster,
  isStaff,
  lookUp,
  ownedRows,
  refuse,
  regionalSettings,
  requireContract,
  type Route,
  route,
  saveRecord,
  syncParts,
} from '../../platform';
import type { Template } from './deliver-notice';
import { renderExample } from './render';
import { TRIGGERS } from './trigger-lists';

const RECIPIENT_NAMES = sql<string | null>`(
  select string_agg(coalesce(party, roles.name, address), ', ' order by recipient.id)
  from notification_recipients recipient left join roles on roles.id = recipient.role_id
  where template_id = notification_templates.id
)`;

const standingOn = (contractId = 0): RawBuilder<TemplateStanding> => sql<TemplateStanding>`case
  when notification_templates.contract_id is null and exists (
    select from notification_templates own
    where own.contract_id = ${contractId} and own.medium = notification_templates.medium
      and own.event_trigger_id = notification_templates.event_trigger_id
  ) then 'Replaced'
  when notification_templates.active then 'In force'
  else 'Inactive'
end`;

const templateList = defineList(templatesApi.list, ({ db, actor }, params) =>
  db
    .selectFrom('notification_templates')
    .innerJoin(TRIGGERS.as('event'), 'event.id', 'notification_templates.event_trigger_id')
    .leftJoin('contracts', 'contracts.id', 'notification_templates.contract_id')
    .selectAll('notification_templates')
    .select([
      'event.name as event_trigger_name',
      'event.module',
      RECIPIENT_NAMES.as('recipient_names'),
      standingOn(params.contract_id).as('standing'),
      isMaster('notification_templates'),
    ])
    .select([
      sql<boolean>`repeat_hours is not null`.as('is_repeat'),
      sql<string>`coalesce(contracts.time_zone, ${installationZone})`.as('time_zone'),
    ])
    .where(ownedRows(actor, templatesApi, 'notification_templates', params)),
);

type Input = ParsedInputOf<typeof templatesApi.create>;

const requireTrigger = (id: number): (typeof triggerList)[number] =>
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

async function saveTemplate(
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

export const templates = defineResource(templatesApi, {
  table: 'notification_templates',
  list: templateList,
  locate: inContract,
  save: saveTemplate,
  async detail(ctx, row) {
    const recipients = await ctx.db
      .selectFrom('notification_recipients as recipient')
      .leftJoin('roles', 'roles.id', 'recipient.role_id')
      .select(['line', 'party', 'role_id', 'address', 'roles.name as role_name'])
      .where('template_id', '=', row.id)
      .orderBy('recipient.id')
      .execute();
    return { ...row, recipients, attachments: await filesOf(ctx, 'notification_templates', [row.id]) };
  },
});

export const templateRoutes: Route[] = [
  ...templates.routes,
  route(templatesApi.roles, (ctx, input) => {
    const roles = ctx.db.selectFrom('roles').select(['id', 'name', sql<null>`null::text`.as('detail')]);
    return lookUp(ctx, roles.where(sql.lit(isStaff(ctx.actor))), input);
  }),
  route(templatesApi.preview, (_ctx, input) =>
    Promise.resolve(renderExample(input, requireTrigger(input.event_trigger_id).subject)),
  ),
  route(templatesApi.clone, async (ctx, { ids, contract_id }) => {
    const copies: number[] = [];
    for (const id of new Set(ids)) {
      const original = await templates.get(ctx, { id });
      const copy = await templates.create(ctx, {
        ...original,
        contract_id,
        active: original.active && original.contract_id !== contract_id,
      });
      await copyAttachments(
        ctx,
        original.attachments.map((file) => file.id),
        { attachable_type: 'notification_templates', attachable_id: copy.id },
      );
      copies.push(copy.id);
    }
    return { ids: copies };
  }),
];
