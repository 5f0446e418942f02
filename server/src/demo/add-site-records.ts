import { addDays } from '@precinct/shared-api';
import { dutiesApi, teamsApi } from '@precinct/shared-api/admin';
import {
  contactSitesApi,
  departmentCodesApi,
  propertyVersionsApi,
  roomInventoryApi,
  roomInventorySetsApi,
  slasApi,
} from '@precinct/shared-api/contracts';
import type { Masters } from './add-masters';
import { call } from './call';
import { estates } from './estates';
import { idOf, type Site } from './site';

const CONTACTS = ['Hamid Rahman', 'Serene Koh', 'Vijay Menon'];

/** Emergencies are counted round the clock, and the rest in office hours. */
export async function addSlas({ ctx, contract_id }: Site, masters: Masters): Promise<void> {
  await call(ctx, slasApi.applySet, { contract_id, ...masters });
  const [emergency] = (await call(ctx, slasApi.list, { contract_id })).items;
  if (emergency) await call(ctx, slasApi.update, { ...emergency, operating_hour_id: null });
}

export async function addZoneRecords(site: Site): Promise<void> {
  const { ctx, contract_id } = site;
  for (const [at, { name, sector }] of estates[site.key].zones.entries()) {
    const place = { contract_id, property_id: await idOf(site, 'properties', name) };
    await call(ctx, departmentCodesApi.create, { ...place, code: `D${sector}`, name });
    await call(ctx, contactSitesApi.create, {
      ...place,
      name: CONTACTS[at] ?? '',
      designation: 'Caretaker',
      phone: `6555 019${at}`,
    });
  }
}

export async function addRoomRecords(site: Site): Promise<void> {
  const { ctx, contract_id, term, today } = site;
  const shop = { contract_id, property_id: await idOf(site, 'properties', 'Shop #01-02'), lettable: true };
  await call(ctx, propertyVersionsApi.create, {
    ...shop,
    effective_date: term.start_date,
    configured_as: 'Minimart',
  });
  await call(ctx, propertyVersionsApi.create, {
    ...shop,
    effective_date: addDays(today, 75),
    configured_as: 'Clinic',
    remarks: 'After fitting out',
  });
  const items = [
    { name: 'Fire extinguisher', quantity: 1 },
    { name: 'Rubber mat', quantity: 2 },
    { name: 'Log book', quantity: 1 },
  ];
  const set = await call(ctx, roomInventorySetsApi.create, { contract_id, name: 'Plant room', items });
  const room = { contract_id, property_id: await idOf(site, 'properties', 'Pump room') };
  await call(ctx, roomInventoryApi.applySet, { ...room, room_inventory_set_id: set.id });
}

export async function addTeams({ ctx, contract_id, demo, key }: Site): Promise<void> {
  const { items } = await call(ctx, dutiesApi.list, { contract_id, limit: -1 });
  const user_ids = items.filter(({ kind }) => kind === 'fm-officer').map(({ user_id }) => user_id);
  await call(ctx, teamsApi.create, { contract_id, name: 'Estate officers', user_ids });
  if (key !== 'harbour') return;
  const supplier_id = demo.company.brightline;
  const crew = items
    .filter(({ organization_id }) => organization_id === supplier_id)
    .map(({ user_id }) => user_id);
  await call(ctx, teamsApi.create, { contract_id, supplier_id, name: 'Day crew', user_ids: crew });
}
