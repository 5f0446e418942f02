import {
  contactSitesApi,
  departmentCodesApi,
  propertyVersionsApi,
  roomInventoryApi,
  roomInventorySetsApi,
} from '@precinct/shared-api/contracts';
import { addProperty } from '../records';
import { belonging, make, resourceSamples, staffLookupSample } from './resource-samples';
import { sample } from './sample';
import { marked, type World } from './world';

const { atLocation, ofContract } = belonging;

async function newPlace({ api, contract_id, zone_id }: World) {
  return { contract_id, property_id: (await addProperty(api, { parent_id: zone_id })).id };
}

const set = ({ contract_id }: World) => ({
  contract_id,
  name: marked(),
  items: [{ name: 'Chair', quantity: 2 }],
});

export const propertyRecordSamples = [
  ...resourceSamples(propertyVersionsApi, atLocation, async (world) => ({
    ...(await newPlace(world)),
    effective_date: '2027-01-01',
    configured_as: marked(),
  })),
  ...resourceSamples(departmentCodesApi, atLocation, async (world) => ({
    ...(await newPlace(world)),
    code: 'D1',
    name: marked(),
  })),
  ...resourceSamples(contactSitesApi, atLocation, async (world) => ({
    ...(await newPlace(world)),
    name: marked(),
    phone: '6555 0100',
  })),
  ...resourceSamples(roomInventoryApi, atLocation, async (world) => ({
    ...(await newPlace(world)),
    name: marked(),
    expected_quantity: 2,
  })),
  ...resourceSamples(roomInventorySetsApi, ofContract, set),
  staffLookupSample(roomInventorySetsApi.search, 'Plant room'),
  sample(roomInventoryApi.applySet, {
    scope: atLocation.create,
    input: async (world) => ({
      ...(await newPlace(world)),
      room_inventory_set_id: (await make(world, roomInventorySetsApi.create, set)).id,
    }),
  }),
];
