import { equals } from '@precinct/shared-api';
import { partLocationsApi } from '@precinct/shared-api/lifts';
import {
  defectReportsApi,
  lmuContactsApi,
  lmuLookups,
  lmuNotificationsApi,
  lmuRequestLinesApi,
  lmuRequestsApi,
} from '@precinct/shared-api/suppliers';
import { unique } from '../records';
import { addLift, addRequest, openHarbourToLmu } from '../supplier-records';
import { belonging, make, resourceSamples, staffLookupSample } from './resource-samples';
import { anyDuty, hidden, notFound, sample } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;

async function onLift({ api, contract_id, property }: World) {
  await openHarbourToLmu(api);
  return {
    equipment_id: (await addLift(api, contract_id, property.id)).id,
    supplier_id: api.ids.company.brightline,
  };
}

const line = ({ api }: World) => ({ sor_item_id: api.ids.rate('EL-001'), quantity: '1' });
const requestInput = async (world: World) => ({
  ...(await onLift(world)),
  description: MARK,
  line_items: [line(world)],
});
export const newRequest = async (world: World, status: 'Draft' | 'Submitted' = 'Draft') =>
  addRequest(world.api, { ...(await requestInput(world)), status });
const aDraft = async (world: World) => ({ id: (await newRequest(world)).id });
const ofDraft = async (world: World) => ({ lmu_approval_request_id: (await newRequest(world)).id });
const ofSubmitted = async (world: World) => ({
  lmu_approval_request_id: (await newRequest(world, 'Submitted')).id,
});
const aLine = async (world: World) => (await newRequest(world)).line_items[0]!;
const listing = async (world: World) => ({ filter: { id: equals((await newRequest(world)).id) } });
/** A supplier sees the lift, and is then refused for naming another supplier. */
const forBrightline = { ...notFound, rivalSupplier: 422 } as const;

const defect = async (world: World) => ({ ...(await onLift(world)), finding: MARK });
const contact = (world: World) => ({
  ...inContract(world),
  name: marked(),
  email: `${unique('desk')}@council.test`,
});
const contactIds = async (world: World) => [(await make(world, lmuContactsApi.create, contact)).id];
const message = async (world: World) => ({
  ...inContract(world),
  contact_ids: await contactIds(world),
  subject: MARK,
  body: 'Lift A is out',
});
const aMessage = async (world: World) => ({
  id: (await make(world, lmuNotificationsApi.create, message)).id,
});

export const lmuSamples = [
  sample(lmuLookups.lifts, {
    scope: { ...hidden, rivalSupplier: 'shared' },
    shows,
    input: async (world) => ({ id: (await onLift(world)).equipment_id }),
  }),
  sample(lmuLookups.partLocations, {
    scope: anyDuty,
    shows,
    input: (world) => make(world, partLocationsApi.create, () => ({ ...inContract(world), name: marked() })),
  }),

  sample(lmuRequestsApi.list, { scope: hidden, shows, input: listing }),
  sample(lmuRequestsApi.export, { scope: hidden, shows, input: listing }),
  sample(lmuRequestsApi.get, { scope: notFound, shows, input: aDraft }),
  sample(lmuRequestsApi.check, { scope: forBrightline, shows: 'total_price', input: requestInput }),
  sample(lmuRequestsApi.create, { scope: forBrightline, input: requestInput }),
  sample(lmuRequestsApi.submitForm, { scope: forBrightline, input: requestInput }),
  sample(lmuRequestsApi.update, {
    scope: notFound,
    input: async (world) => ({ ...(await aDraft(world)), description: MARK, line_items: [line(world)] }),
  }),
  sample(lmuRequestsApi.delete, {
    scope: notFound,
    input: async (world) => ({ ids: [(await aDraft(world)).id] }),
  }),
  sample(lmuRequestsApi.setStatus, {
    scope: notFound,
    input: async (world) => ({ ...(await aDraft(world)), status: 'Submitted' as const }),
  }),
  sample(lmuRequestsApi.approvalLog, { scope: notFound, shows: 'FM Officer', input: ofSubmitted }),
  sample(lmuRequestsApi.decide, {
    scope: notFound,
    caller: ({ api }) => api.as('officer'),
    input: async (world) => ({ ...(await ofSubmitted(world)), decision: 'Approved' as const }),
  }),

  sample(lmuRequestLinesApi.list, { scope: notFound, shows: 'EL-001', input: ofDraft }),
  sample(lmuRequestLinesApi.get, {
    scope: notFound,
    shows: 'EL-001',
    input: async (world) => ({ id: (await aLine(world)).id }),
  }),
  sample(lmuRequestLinesApi.create, {
    scope: notFound,
    input: async (world) => ({ ...(await ofDraft(world)), ...line(world) }),
  }),
  sample(lmuRequestLinesApi.createMany, {
    scope: notFound,
    input: async (world) => ({ ...(await ofDraft(world)), line_items: [line(world)] }),
  }),
  sample(lmuRequestLinesApi.update, {
    scope: notFound,
    input: async (world) => ({ id: (await aLine(world)).id, ...line(world) }),
  }),
  sample(lmuRequestLinesApi.delete, {
    scope: notFound,
    input: (world) =>
      aLine(world).then(({ id, lmu_approval_request_id }) => ({ ids: [id], lmu_approval_request_id })),
  }),

  ...resourceSamples(defectReportsApi, belonging.atLocation, defect),
  sample(defectReportsApi.setStatus, {
    scope: notFound,
    input: async (world) => ({
      id: (await make(world, defectReportsApi.create, defect)).id,
      status: 'Closed' as const,
      remark: 'Fixed on site',
    }),
  }),

  ...resourceSamples(lmuContactsApi, belonging.ofContract, contact),
  staffLookupSample(lmuContactsApi.search, shows),
  sample(lmuNotificationsApi.create, {
    scope: { otherContract: 404, rivalSupplier: 422, otherSubtree: 'allowed' },
    input: message,
  }),
  sample(lmuNotificationsApi.list, { scope: hidden, shows }),
  sample(lmuNotificationsApi.export, { scope: hidden, shows }),
  sample(lmuNotificationsApi.get, { scope: notFound, shows, input: aMessage }),
  sample(lmuNotificationsApi.resend, {
    scope: notFound,
    input: async (world) => ({ ...(await aMessage(world)), contact_ids: await contactIds(world) }),
  }),
];
