import { eventTriggers } from '@precinct/shared-api/notifications';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Stored, SystemContext } from '../../../platform';
import { inForce, templatesFor } from '../../notifications';

interface Teams {
  team: string | null;
  to: string[];
  cc: string[];
  sms_to: string[];
  template: { title: string; content: string } | undefined;
}

type Classified = Pick<
  Stored<'cases'>,
  'contract_id' | 'property_id' | 'service_category_id' | 'requestor_type_id' | 'requestor_company_id'
>;

/** That of the location's covered site, or of the nearest above it that names one. */
export const centreOfficeAt = (lft: Expression<string>): RawBuilder<string | null> => sql<string | null>`(
  select centre_office from covered_sites where property_id = any(key_ids(${lft})) and centre_office is not null
  order by array_position(key_ids(${lft}), property_id) desc limit 1
)`;

function membersOf(
  { db }: SystemContext,
  listId: number | null | undefined,
): Promise<Stored<'nlt_contacts'>[]> {
  return db
    .selectFrom('nlt_contacts')
    .selectAll()
    .where(
      sql<boolean>`id in (select contact_id from mailing_list_members where mailing_list_id = ${listId ?? 0})`,
    )
    .orderBy('email')
    .execute();
}

/** By the mapping that names most of what the case is. On a tie the company decides, then the office, then the lower category. */
export async function teamsFor(ctx: SystemContext, state: Classified): Promise<Teams> {
  const categories = sql`key_ids((select tree_key from service_categories where id = ${state.service_category_id ?? 0}))`;
  const office = centreOfficeAt(sql<string>`(select lft from properties where id = ${state.property_id})`);
  const mapping = await ctx.db
    .selectFrom('escalation_mappings as mapping')
    .innerJoin('mailing_lists as team', 'team.id', 'mapping.to_team_id')
    .selectAll('mapping')
    .select('team.name as team')
    .where('mapping.contract_id', '=', state.contract_id)
    .where(sql<boolean>`(service_category_id is null or service_category_id = any(${categories}))`)
    .where(sql<boolean>`(centre_office is null or lower(centre_office) = lower(${office}))`)
    .where(sql<boolean>`coalesce(requestor_type_id = ${state.requestor_type_id ?? 0}, true)`)
    .where(sql<boolean>`coalesce(requestor_company_id = ${state.requestor_company_id ?? 0}, true)`)
    .orderBy(
      sql`num_nonnulls(service_category_id, centre_office, requestor_type_id, requestor_company_id) desc`,
    )
    .orderBy(
      sql`requestor_company_id is null, centre_office is null, array_position(${categories}, service_category_id) desc nulls last`,
    )
    .executeTakeFirst();
  const [to, cc] = [await membersOf(ctx, mapping?.to_team_id), await membersOf(ctx, mapping?.cc_team_id)];
  const templates = await templatesFor(ctx, eventTriggers.nlt_escalation.id);
  return {
    team: mapping?.team ?? null,
    to: to.map(({ email }) => email),
    cc: cc.filter(({ id }) => !to.some((one) => one.id === id)).map(({ email }) => email),
    sms_to: to.flatMap(({ primary_phone }) => primary_phone ?? []),
    template:
      templates.find(({ id, active }) => active && id === mapping?.notification_template_id) ??
      inForce(templates, state.contract_id)[0],
  };
}
