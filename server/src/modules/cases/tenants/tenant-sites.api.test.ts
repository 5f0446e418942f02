import { tenantsApi, tenantSitesApi } from '@precinct/shared-api/cases';
import { refusal, textOfPdf, usePrecinct } from '../../../testing';

const api = usePrecinct();
const manager = api.as('manager');

test('a poster names its site and prints its link, which a new code ends', async () => {
  const place = { contract_id: api.ids.contract.harbour, property_id: api.ids.property('Pump room') };
  const { id, url } = await manager.call(tenantSitesApi.create, { ...place, name: 'Pump room door' });
  const site = url.split('site=')[1];
  const text = await textOfPdf(await manager.download(tenantSitesApi.poster, { id }));
  expect(text).toContain('Pump room door');
  expect(text).toContain(site);

  await manager.call(tenantSitesApi.renew, { id });
  expect(await api.visitor().fail(tenantsApi.sites, { site })).toEqual(refusal(404, 'no longer in use'));
});
