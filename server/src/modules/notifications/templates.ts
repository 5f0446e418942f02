import { templatesApi, type TemplateStanding } from '@precinct/shared-api/notifications';
import { type RawBuilder, sql } from 'kysely';
import {
  copyAttachments,
  defineList,
  defineResource,
  filesOf,
  inContract,
  installationZone,
  isMaster,
  isStaff,
  lookUp,
  ownedRows,
  type Route,
  route,
} from '../../platform';
import { renderExample } from './render';
import { requireTrigger, saveTemplate } from './save-template';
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
