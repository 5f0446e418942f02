import { escalationMappingsApi } from '@precinct/shared-api/cases';
import { eventTriggers } from '@precinct/shared-api/notifications';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  fold,
  inContract,
  isStaff,
  readable,
  refuse,
  requireContract,
  requireReferences,
  type Route,
  route,
  saveRecord,
  staffLookup,
} from '../../../platform';

const TRIGGER = eventTriggers.nlt_escalation.id;

async function centreOffices({ db }: Context, contractId: number): Promise<string[]> {
  const rows = await db
    .selectFrom('covered_sites')
    .select('centre_office')
    .distinct()
    .where('contract_id', '=', contractId)
    .orderBy('centre_office')
    .execute();
  return rows.flatMap(({ centre_office }) => centre_office ?? []);
}

async function checkTemplate({ db }: Context, contractId: number, id: number): Promise<void> {
  const template = await db
    .selectFrom('notification_templates')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (template?.event_trigger_id !== TRIGGER || (template.contract_id ?? contractId) !== contractId)
    refuse(
      `Choose a template of the trigger "${eventTriggers.nlt_escalation.name}"`,
      'notification_template_id',
    );
}

export const escalationMappings = defineResource(escalationMappingsApi, {
  table: 'escalation_mappings',
  locate: inContract,
  list: defineList(escalationMappingsApi.list, ({ db, actor }, params) =>
    db
      .selectFrom('escalation_mappings as mapping')
      .innerJoin('contracts', 'contracts.id', 'mapping.contract_id')
      .innerJoin('mailing_lists as to_team', 'to_team.id', 'mapping.to_team_id')
      .leftJoin('mailing_lists as cc_team', 'cc_team.id', 'mapping.cc_team_id')
      .leftJoin('service_categories as category', 'category.id', 'mapping.service_category_id')
      .leftJoin('requestor_types as type', 'type.id', 'mapping.requestor_type_id')
      .leftJoin('requestor_companies as company', 'company.id', 'mapping.requestor_company_id')
      .leftJoin('notification_templates as template', 'template.id', 'mapping.notification_template_id')
      .selectAll('mapping')
      .select(['contracts.name as contract_name', 'category.path as service_category_name'])
      .select(['type.name as requestor_type', 'company.name as requestor_company'])
      .select(['to_team.name as to_team_name', 'cc_team.name as cc_team_name'])
      .select('template.title as notification_template_name')
      .where(readable(actor, escalationMappingsApi, 'mapping', params)),
  ),
  async save(ctx, input, before) {
    const { contract_id, notification_template_id } = input;
    await requireReferences(ctx, contract_id, input, {
      service_category_id: 'service_categories',
      requestor_type_id: 'requestor_types',
      requestor_company_id: 'requestor_companies',
      to_team_id: 'mailing_lists',
      cc_team_id: 'mailing_lists',
    });
    if (input.cc_team_id === input.to_team_id) refuse('That team gets the mail already', 'cc_team_id');
    if (notification_template_id) await checkTemplate(ctx, contract_id, notification_template_id);

    // A misspelt office would fit no case, and nobody would notice.
    const offices = [...(await centreOffices(ctx, contract_id)), before?.centre_office ?? ''];
    const centre_office =
      input.centre_office &&
      (offices.find((name) => fold(name) === fold(input.centre_office ?? '')) ??
        refuse('No covered site has that centre office', 'centre_office'));
    return saveRecord(ctx, 'escalation_mappings', { ...input, centre_office }, before);
  },
});

export const escalationMappingRoutes: Route[] = [
  ...escalationMappings.routes,

  staffLookup(
    escalationMappingsApi.templates,
    (db) =>
      db
        .selectFrom('notification_templates')
        .select(['id', 'title as name', 'contract_id', 'active'])
        .select(sql<string | null>`case when contract_id is null then 'Master' end`.as('detail'))
        .where('event_trigger_id', '=', TRIGGER),
    { withMasters: true },
  ),

  route(escalationMappingsApi.offices, async (ctx, { contract_id }) => {
    await requireContract(ctx, contract_id);
    return { names: isStaff(ctx.actor) ? await centreOffices(ctx, contract_id) : [] };
  }),
];
