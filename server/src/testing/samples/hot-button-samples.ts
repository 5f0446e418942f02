import { hotButtonsApi } from '@precinct/shared-api/cases';
import { belonging, make, resourceSamples, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { inContract, MARK, marked, type World } from './world';

const hotButton = ({ contract_id, property }: World) => ({
  contract_id,
  property_id: property.id,
  feedback_detail: marked(),
});

const added = async (world: World) => ({ id: (await make(world, hotButtonsApi.create, hotButton)).id });

const searching = ({ contract_id }: World) => ({ contract_id, search: MARK });

export const hotButtonSamples = [
  ...resourceSamples(hotButtonsApi, belonging.atLocation, hotButton),
  sample(hotButtonsApi.count, { scope: 'none', shows: 'overdue', input: inContract }),
  sample(hotButtonsApi.setStatus, {
    scope: notFound,
    input: async (world) => ({ ...(await added(world)), status: 'In Progress' as const }),
  }),
  sample(hotButtonsApi.linkCase, {
    scope: notFound,
    input: async (world) => ({ ...(await added(world)), case_ids: [world.case.id] }),
  }),
  sample(hotButtonsApi.saveRemark, {
    scope: notFound,
    input: async (world) => ({
      ...(await added(world)),
      remark_type: 'WorkFinding' as const,
      description: MARK,
    }),
  }),
  staffLookupSample(hotButtonsApi.owners, MARK, (world) => ({
    ...searching(world),
    property_id: world.property.id,
  })),
  sample(hotButtonsApi.cases, { scope: hidden, shows: MARK, input: searching }),
  sample(hotButtonsApi.orders, { scope: hidden, shows: MARK, input: searching }),
];
