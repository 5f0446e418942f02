import { limits, type ParsedInputOf } from '@precinct/shared-api';
import type { tenantsApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import { ApiError, attachFiles, notFound, refuse, type Stored, type SystemContext } from '../../../platform';
import { blockOf } from '../../contracts';
import { withNature } from '../classify-case';
import { announceCase, openCase } from '../open-case';
import { joinOutage } from '../outages';

type Report = ParsedInputOf<typeof tenantsApi.raise>;
type OpenSite = Stored<'tenant_sites'> & { contract_name: string; lft: string };

export function openSites(
  { db }: SystemContext,
  which: { token: string } | { is_listed: true },
): Promise<OpenSite[]> {
  return db
    .selectFrom('tenant_sites')
    .innerJoin('contracts', 'contracts.id', 'tenant_sites.contract_id')
    .innerJoin('properties', 'properties.id', 'tenant_sites.property_id')
    .selectAll('tenant_sites')
    .select(['contracts.name as contract_name', 'lft'])
    .where('tenant_sites.active', '=', true)
    .where('contracts.status', '=', 'Active')
    .where((where) => where.and(which))
    .orderBy('tenant_sites.name')
    .limit(limits.listRows)
    .execute();
}

export async function requireSite(ctx: SystemContext, token: string): Promise<OpenSite> {
  const [site] = await openSites(ctx, { token });
  if (!site)
    throw new ApiError(404, 'This QR code is no longer in use. Ask the estate office how to report a fault');
  return site;
}

export async function locationAt(
  { db }: SystemContext,
  site: OpenSite,
  id: number,
): Promise<{ id: number; name: string; block_id: number | null }> {
  const location = await db
    .selectFrom('properties')
    .select(['id', 'name', blockOf(id).as('block_id')])
    .where('id', '=', id)
    .where(sql<boolean>`starts_with(lft, ${site.lft})`)
    .executeTakeFirst();
  return location ?? notFound('location');
}

/** Runs in a transaction, and answers the case's id and number. */
export async function reportFault(
  ctx: SystemContext,
  { site: token, requestor, attachments, is_separate, ...report }: Report,
): Promise<{ id: number; case_number: string }> {
  const site = await requireSite(ctx, token);
  if (report.request_key) {
    await sql`select pg_advisory_xact_lock(hashtext(${report.request_key}))`.execute(ctx.db);
    const earlier = await ctx.db
      .selectFrom('cases')
      .select(['id', 'case_number'])
      .where('request_key', '=', report.request_key)
      .executeTakeFirst();
    if (earlier) return earlier;
  }
  const other = attachments.find(({ name }) => !/\.(jpe?g|png|gif)$/i.test(name));
  if (other) refuse(`${other.name} is not a photo. Send JPEG, PNG or GIF`, 'attachments');

  const { id: property_id } = await locationAt(ctx, site, report.property_id ?? site.property_id);
  const classified = await withNature(
    ctx,
    { ...report, contract_id: site.contract_id, service_category_id: null, priority_name: null },
    { toTenants: true },
  );
  const state = await openCase(
    ctx,
    {
      ...classified,
      property_id,
      avenue_of_feedback: 'QR Code',
      tenant_site_id: site.id,
      requestor_name: requestor.name,
      requestor_phone: requestor.phone,
      requestor_email: requestor.email,
    },
    `Reported through the QR code at ${site.name}`,
  );
  await attachFiles(
    ctx,
    { attachable_type: 'cases', attachable_id: state.id },
    attachments.map((file) => ({ file, type: 'Photo' })),
  );
  await announceCase(ctx, is_separate ? state : await joinOutage(ctx, state));
  return state;
}
