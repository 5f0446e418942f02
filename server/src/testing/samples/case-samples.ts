import { caseActionsApi, caseClockApi, caseLookups, casesApi, connectApi } from '@precinct/shared-api/cases';
import { addCase } from '../records';
import { make, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { inContract, MARK, type World } from './world';

const shows = MARK;
const theCase = (world: World) => ({ id: world.case.id });
const newCase = async ({ api }: World) => ({ id: (await addCase(api)).id });

/** A case of the demo's NLT contract would lie outside the entitled user's duty. */
export async function addNltCase({ api }: World) {
  const { id } = await addCase(api, { feedback_detail: MARK });
  await api.db.updateTable('cases').set({ is_nlt: true }).where('id', '=', id).execute();
  return { id };
}

const pause = async (world: World) => ({ ...(await newCase(world)), reason: 'Waiting for access' });

export const caseSamples = [
  sample(casesApi.update, { scope: notFound, input: ({ api }) => addCase(api) }),
  sample(caseActionsApi.logStatus, {
    scope: notFound,
    input: async (world) => ({ work_item_id: (await newCase(world)).id, status: 'On Site' as const }),
  }),
  sample(caseActionsApi.assign, {
    scope: notFound,
    input: async (world) => ({ ...(await newCase(world)), person_in_charge_id: world.user.id }),
  }),
  sample(caseActionsApi.remark, {
    scope: notFound,
    input: (world) => ({
      ...theCase(world),
      remark_type: 'CaseActionTaken' as const,
      description: 'Called back',
    }),
  }),
  sample(caseActionsApi.link, {
    scope: notFound,
    input: async (world) => ({ ids: [(await newCase(world)).id], parent_case_id: (await newCase(world)).id }),
  }),
  sample(caseActionsApi.escalationDraft, { scope: notFound, shows, input: theCase }),
  sample(caseActionsApi.escalate, {
    scope: notFound,
    input: async (world) => ({
      work_item_id: (await newCase(world)).id,
      is_email: false,
      person_in_charge_id: world.user.id,
    }),
  }),
  sample(caseActionsApi.nltAction, {
    scope: notFound,
    input: async (world) => ({
      ...(await addNltCase(world)),
      action: 'Replied to EU (NFCR)' as const,
      remark: 'By phone',
    }),
  }),

  sample(caseClockApi.get, { scope: notFound, input: theCase }),
  sample(caseClockApi.pause, { scope: notFound, input: pause }),
  sample(caseClockApi.resume, {
    scope: notFound,
    async input(world) {
      const paused = await pause(world);
      await make(world, caseClockApi.pause, () => paused);
      return { id: paused.id };
    },
  }),

  sample(caseLookups.similar, {
    scope: { ...notFound, rivalSupplier: 'hidden' },
    shows,
    input: ({ contract_id, property }) => ({ contract_id, property_id: property.id }),
  }),
  sample(caseLookups.requestors, {
    scope: hidden,
    shows,
    async input({ api, contract_id }) {
      await addCase(api, { requestor_name: `Mr ${MARK}` });
      return { contract_id, search: 'Mr Zan' };
    },
  }),
  sample(caseLookups.kinds, {
    scope: { ...hidden, otherSubtree: 'shared' },
    shows: '"standard":true',
    input: inContract,
  }),
  sample(caseLookups.spots, {
    scope: hidden,
    shows,
    input: async ({ api }) => ({ property_id: (await addCase(api, { other_locations: MARK })).property_id }),
  }),
  sample(caseLookups.open, {
    scope: { ...hidden, otherContract: 404 },
    shows,
    input: (world) => ({ ...inContract(world), ...theCase(world) }),
  }),
  staffLookupSample(caseLookups.people, shows, ({ contract_id }) => ({ contract_id, search: MARK })),

  sample(connectApi.get, {
    scope: { otherContract: 'shared', rivalSupplier: 422, otherSubtree: 'shared' },
    shows: 'ccp_url',
  }),
  sample(connectApi.test, { scope: 'none', endsIn: 'address first' }),
  sample(connectApi.save, { scope: 'none' }),
];
