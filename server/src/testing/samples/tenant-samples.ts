import { casesApi, tenantsApi, tenantSitesApi } from '@precinct/shared-api/cases';
import { belonging, make, resourceSamples } from './resource-samples';
import { notFound, sample } from './sample';
import { MARK, marked, type World } from './world';

const shows = MARK;
const site = ({ contract_id, property }: World) => ({
  contract_id,
  property_id: property.id,
  name: marked(),
});
const siteId = async (world: World) => ({ id: (await make(world, tenantSitesApi.create, site)).id });

async function code(world: World) {
  const { url } = await make(world, tenantSitesApi.create, site);
  return { site: url.split('site=')[1]! };
}

const report = async (world: World) => ({ ...(await code(world)), feedback_detail: MARK });

/** Answers the key of a tenant's report, whose work is done. */
async function doneReport(world: World) {
  const { key } = await world.api.visitor().call(tenantsApi.raise, await report(world));
  await make(world, casesApi.setStatus, () => ({ id: parseInt(key), status: 'Completed' as const }));
  return { key };
}

export const tenantSamples = [
  ...resourceSamples(tenantSitesApi, belonging.atLocation, site),
  sample(tenantSitesApi.poster, { scope: notFound, shows: '%PDF', input: siteId }),
  sample(tenantSitesApi.renew, { scope: notFound, input: siteId }),

  sample(tenantsApi.sites, { scope: 'none', shows, input: code }),
  sample(tenantsApi.location, {
    scope: 'none',
    shows,
    input: async (world) => ({ ...(await code(world)), id: world.property.id }),
  }),
  sample(tenantsApi.follow, { scope: 'none', shows, input: doneReport }),
  sample(tenantsApi.rate, {
    scope: 'none',
    input: async (world) => ({ ...(await doneReport(world)), rating: 4 }),
  }),
  // Last, because its extremes use up the reports that one address may send.
  sample(tenantsApi.raise, { scope: 'none', input: report }),
];
