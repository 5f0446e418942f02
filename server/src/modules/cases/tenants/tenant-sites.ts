import { randomBytes } from 'node:crypto';
import { type TenantSite, tenantSitesApi } from '@precinct/shared-api/cases';
import { sql } from 'kysely';
import {
  authorizeChange,
  defineList,
  defineResource,
  type Download,
  pdfOf,
  qrCode,
  readable,
  type Route,
  route,
  saveRecord,
  updateRecord,
  withinLocation,
} from '../../../platform';

const newSiteToken = (): string => randomBytes(12).toString('base64url');

const siteList = defineList(tenantSitesApi.list, ({ db, actor, services }, params) =>
  db
    .selectFrom('tenant_sites')
    .innerJoin('contracts', 'contracts.id', 'tenant_sites.contract_id')
    .innerJoin('properties', 'properties.id', 'tenant_sites.property_id')
    .selectAll('tenant_sites')
    .select(['contracts.name as contract_name', 'properties.name as property_name', 'root_path', 'lft'])
    .select(sql<string>`${`${services.config.publicUrl}/#/tenants?site=`} || token`.as('url'))
    .select(
      sql<number>`(select count(*)::int from cases where tenant_site_id = tenant_sites.id)`.as('case_count'),
    )
    .where(readable(actor, tenantSitesApi, 'tenant_sites', params, 'properties.lft')),
);

export const tenantSites = defineResource(tenantSitesApi, {
  table: 'tenant_sites',
  list: siteList,
  locate: withinLocation,
  save: (ctx, input, before) =>
    saveRecord(ctx, 'tenant_sites', { ...input, token: before?.token ?? newSiteToken() }, before),
});

function poster({ name, contract_name, root_path, welcome, url }: TenantSite): Promise<Download> {
  return pdfOf(`${name} poster`, {
    pageSize: 'A4',
    pageMargins: [56, 64, 56, 48],
    defaultStyle: { alignment: 'center' },
    content: [
      { text: contract_name, fontSize: 16, color: '#555555' },
      { text: 'Something broken?', fontSize: 44, bold: true, margin: [0, 12, 0, 0] },
      { text: 'Scan to report it. No app and no account.', fontSize: 20, margin: [0, 0, 0, 24] },
      { columns: [{ text: '' }, { width: 300, stack: [qrCode(url, 300)] }, { text: '' }] },
      { text: name, fontSize: 22, bold: true, margin: [0, 24, 0, 0] },
      { text: root_path, fontSize: 12, color: '#555555' },
      { text: welcome ?? '', fontSize: 12, margin: [0, 12, 0, 12] },
      { text: url, fontSize: 9, color: '#555555' },
    ],
  });
}

export const tenantSiteRoutes: Route[] = [
  ...tenantSites.routes,
  route(tenantSitesApi.poster, async (ctx, { id }) => poster(await siteList.one(ctx, { id }))),
  route(tenantSitesApi.renew, async (ctx, { id }) => {
    authorizeChange(ctx.actor, tenantSitesApi, 'update', await siteList.one(ctx, { id }));
    await updateRecord(ctx, 'tenant_sites', { id }, { token: newSiteToken() });
    return siteList.one(ctx, { id });
  }),
];
