import { limits } from '@precinct/shared-api';
import { tenantsApi } from '@precinct/shared-api/cases';
import { countAttempt, inTransaction, publicRoute, type Route, type SystemContext } from '../../../platform';
import { isNatureOffered } from '../classify-case';
import { followKey } from '../follow-key';
import { knownOutages } from '../outages';
import { followCase, rateCase } from './follow-case';
import { locationAt, openSites, reportFault, requireSite } from './report-fault';

/** In 15 minutes. Many residents may share one network address, and one outage may bring many reports from one site. */
const LIMITS = { views: 600, fromAddress: 10, atSite: 100, forContact: 5 };

const countView = (ctx: SystemContext, ip: string): Promise<void> =>
  countAttempt(ctx, [{ key: `tenant page from ${ip}`, attempts: LIMITS.views }]);

export const tenantRoutes: Route[] = [
  publicRoute(tenantsApi.sites, async (ctx, { site }, { request }) => {
    await countView(ctx, request.ip);
    const sites = site ? [await requireSite(ctx, site)] : await openSites(ctx, { is_listed: true });
    return {
      items: sites.map((one) => ({ ...one, id: one.property_id, site: one.token })),
      total: sites.length,
    };
  }),
  publicRoute(tenantsApi.location, async (ctx, { id, site: token }, { request }) => {
    await countView(ctx, request.ip);
    const site = await requireSite(ctx, token);
    const location = await locationAt(ctx, site, id);
    const items = await ctx.db
      .selectFrom('properties')
      .select(['id', 'name'])
      .where('parent_id', '=', id)
      .orderBy('name')
      .limit(limits.listRows)
      .execute();
    const natures = await ctx.db
      .selectFrom('feedback_natures')
      .select(['id', 'path as name'])
      .where('contract_id', '=', site.contract_id)
      .where(isNatureOffered(true))
      .orderBy('path')
      .execute();
    return { ...location, items, natures, outages: await knownOutages(ctx, id) };
  }),
  publicRoute(tenantsApi.raise, async (system, input, { request }) => {
    const contacts = [input.requestor.email, input.requestor.phone?.replace(/\D/g, '').slice(-8)].filter(
      Boolean,
    );
    await countAttempt(system, [
      { key: `tenant report from ${request.ip}`, attempts: LIMITS.fromAddress },
      { key: `tenant report at ${input.site}`, attempts: LIMITS.atSite },
      ...contacts.map((contact) => ({ key: `tenant report for ${contact}`, attempts: LIMITS.forContact })),
    ]);
    const { id, case_number } = await inTransaction(system, (ctx) => reportFault(ctx, input));
    return { case_number, key: followKey(system, id) };
  }),
  publicRoute(tenantsApi.follow, async (ctx, input, { request }) => {
    await countView(ctx, request.ip);
    return followCase(ctx, input);
  }),
  publicRoute(tenantsApi.rate, async (system, input, { request }) => {
    await countView(system, request.ip);
    await inTransaction(system, (ctx) => rateCase(ctx, input));
    return followCase(system, input);
  }),
];
