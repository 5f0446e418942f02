import { companiesApi, dutiesApi, teamsApi, usersApi } from '@precinct/shared-api/admin';
import { addUser } from '../add-user';
import { unique } from '../records';
import { belonging, make, resourceSamples, staffLookupSample } from './resource-samples';
import { sample, wholeContract } from './sample';
import { inContract, MARK, marked, type World } from './world';

const { atLocation, ofContract, ofInstallation } = belonging;

const duty = ({ api, contract_id, zone_id }: World) => ({
  contract_id,
  role_id: api.ids.role('Helpdesk'),
  property_id: zone_id,
});
const team = (world: World) => ({ ...inContract(world), name: marked(), user_ids: [world.user.id] });
const membership = async (world: World) => ({
  user_group_id: (await make(world, teamsApi.create, team)).id,
  user_ids: [world.user.id],
});

export const dutySamples = [
  ...resourceSamples(companiesApi, ofInstallation, () => ({ name: marked(), is_supplier: true })),
  sample(companiesApi.all, { scope: ofInstallation.list, shows: 'Brightline' }),
  sample(companiesApi.search, { scope: ofInstallation.list, shows: 'Brightline' }),

  ...resourceSamples(dutiesApi, atLocation, async (world) => ({
    ...duty(world),
    user_id: (await addUser(world.api, { name: MARK, property_id: world.zone_id })).id,
  })),
  staffLookupSample(dutiesApi.roles, 'Helpdesk'),
  sample(dutiesApi.atLocation, {
    scope: { otherContract: 404, otherSubtree: 404, rivalSupplier: 'hidden' },
    shows: 'Marcus Teo',
    input: (world) => ({ ...inContract(world), property_id: world.zone_id }),
  }),
  staffLookupSample(dutiesApi.withJobAccess, 'Marcus Teo'),
  staffLookupSample(usersApi.search, 'Marcus Teo'),
  sample(usersApi.create, {
    scope: atLocation.create,
    input: (world) => ({
      ...duty(world),
      name: 'Ana',
      email: `${unique('ana')}@precinct.test`,
      kind: 'client' as const,
      organisation_id: world.api.ids.company.agent,
    }),
  }),

  ...resourceSamples(teamsApi, ofContract, team),
  sample(teamsApi.assign, { scope: wholeContract, input: membership }),
  sample(teamsApi.remove, { scope: wholeContract, input: membership }),
  staffLookupSample(teamsApi.search, 'Estate officers'),
];
