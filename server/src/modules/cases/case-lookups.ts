import type { Page, ParsedInputOf } from '@precinct/shared-api';
import { caseLookups, type CaseSummary, openCaseStatuses, type Requestor } from '@precinct/shared-api/cases';
import { type RawBuilder, sql } from 'kysely';
import {
  anywhere,
  type Condition,
  type Context,
  given,
  holdsText,
  isStaff,
  lookUp,
  requireContract,
  requireLocation,
  type Route,
  route,
  scope,
} from '../../platform';
import { caseScope, hasPhone, phoneEnding } from './case-list';
import { staffWith } from './route-case';

const SIMILAR = 10;
const COMMON_WORDS = new Set(
  'that this with from have been there since please very near again still level block'.split(' '),
);

type Report = ParsedInputOf<typeof caseLookups.similar>;

function sharesWords(text = ''): Condition {
  const words = [...new Set(text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu))]
    .filter((word) => !COMMON_WORDS.has(word))
    .slice(0, 20);
  return sql<boolean>`lower(cases.feedback_detail) like any(${words.map((word) => `%${word}%`)}::text[])`;
}

/** Nearby is the same location, one above or beneath it, or one with the same parent that is not the whole estate. */
async function similarCases(ctx: Context, report: Report): Promise<Page<CaseSummary>> {
  await requireContract(ctx, report.contract_id);
  const place = report.property_id
    ? await requireLocation(ctx, report.contract_id, report.property_id)
    : undefined;
  const isTheirs = sql<boolean>`(${hasPhone(report.requestor_phone ?? '')} or requestor_email = ${report.requestor_email?.toLowerCase() ?? ''})`;
  const isHere = sql<boolean>`cases.property_id = ${place?.id ?? 0}`;
  const isNear = place
    ? sql<boolean>`(starts_with(lft, ${place.lft}) or starts_with(${place.lft}, lft) or (parent_id = ${place.parent_id ?? 0} and ${place.lft.split('.').length > 3}))`
    : sql<boolean>`false`;
  const isAlike = sql<boolean>`(service_category_id = ${report.service_category_id ?? 0} or nature_feedback_id = ${report.nature_feedback_id ?? 0})`;
  const hasWords = sharesWords(report.feedback_detail);
  const signs = [isTheirs, isHere, isAlike, hasWords].map((sign) => sql`(${sign} is true)::int`);
  const items = await ctx.db
    .selectFrom('cases')
    .innerJoin('properties', 'properties.id', 'cases.property_id')
    .innerJoin('contracts', 'contracts.id', 'cases.contract_id')
    .select([
      'cases.id',
      'case_number',
      'cases.status',
      'feedback_detail',
      'root_path',
      'requestor_name',
      'reported_at',
      'time_zone',
    ])
    .where(caseScope(ctx.actor))
    .where('cases.contract_id', '=', report.contract_id)
    .where('cases.status', 'in', openCaseStatuses)
    .where('parent_case_id', 'is', null)
    .where('cases.id', '!=', report.except_id ?? 0)
    .where(sql<boolean>`(${isTheirs} or ${isHere} or (${isNear} and (${isAlike} or ${hasWords})))`)
    .orderBy(sql`${sql.join(signs, sql` + `)} desc, reported_at desc`)
    .limit(SIMILAR)
    .execute();
  return { items, total: items.length };
}

async function findRequestors(
  { db, actor }: Context,
  { contract_id, search }: { contract_id: number; search: string },
): Promise<Page<Requestor>> {
  const who = sql`coalesce(requestor_email, ${phoneEnding(sql.ref('requestor_phone'))}, lower(requestor_name))`;
  const items = await db
    .selectFrom('cases')
    .innerJoin('properties', 'properties.id', 'cases.property_id')
    .distinctOn(who)
    .select([
      'requestor_name',
      'requestor_phone',
      'requestor_email',
      'requestor_type_id',
      'requestor_company_id',
      'property_id',
      'root_path',
    ])
    .where(caseScope(actor))
    .where('cases.contract_id', '=', contract_id)
    .where(
      sql<boolean>`(${holdsText(sql`concat_ws(' ', requestor_name, requestor_email, requestor_phone)`, search)} or ${hasPhone(search)})`,
    )
    .orderBy(who)
    .orderBy('reported_at', 'desc')
    .limit(SIMILAR)
    .execute();
  return { items, total: items.length };
}

export const caseLookupRoutes: Route[] = [
  route(caseLookups.similar, similarCases),
  route(caseLookups.kinds, ({ db, actor }, { contract_id }) => {
    const has = (isNlt: boolean): RawBuilder<boolean> => sql<boolean>`coalesce(bool_or(
      is_use_nlt_case_module = ${isNlt} or exists (select from cases where contract_id = contracts.id and is_nlt = ${isNlt})
    ), false)`;
    return db
      .selectFrom('contracts')
      .select([has(false).as('standard'), has(true).as('nlt')])
      .where(scope(actor, 'case_management:read', { contract: 'id', subtree: anywhere, tenant: 'all' }))
      .where(given('id', contract_id))
      .executeTakeFirstOrThrow();
  }),
  route(caseLookups.requestors, findRequestors),
  route(caseLookups.spots, async ({ db, actor }, { property_id }) => {
    const items = await db
      .selectFrom('cases')
      .select(sql<string>`other_locations`.as('name'))
      .where(caseScope(actor))
      .where('property_id', '=', property_id)
      .where('other_locations', 'is not', null)
      .groupBy('other_locations')
      .orderBy(sql`count(*) desc, other_locations`)
      .limit(20)
      .execute();
    return { items, total: items.length };
  }),
  route(caseLookups.open, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    const options = ctx.db
      .selectFrom('cases')
      .select(['id', 'case_number as name', sql<string | null>`left(feedback_detail, 120)`.as('detail')])
      .where(caseScope(ctx.actor))
      .where('contract_id', '=', input.contract_id)
      .$if(input.id === undefined, (query) =>
        query.where('status', 'not in', ['Closed', 'Cancelled']).where('parent_case_id', 'is', null),
      );
    return lookUp(ctx, options, input);
  }),
  route(caseLookups.people, async (ctx, input) => {
    await requireContract(ctx, input.contract_id);
    return isStaff(ctx.actor)
      ? lookUp(ctx, staffWith(ctx.db, 'case_management:update', input), input)
      : { items: [], total: 0 };
  }),
];
