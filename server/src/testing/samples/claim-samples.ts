import { chargedDamagesApi, damageRatesApi, damagesApi } from '@precinct/shared-api/finance';
import { claimsApi } from '@precinct/shared-api/suppliers';
import { damagesInput } from '../finance-records';
import { addPlan, moveJob } from '../job-records';
import { TODAY } from '../stores';
import { belonging, make, resourceSamples } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { MARK, marked, type World } from './world';

const shows = MARK;

async function claimInput({ api, contract_id, property }: World) {
  await api.db
    .updateTable('maintenance_claims')
    .set({ status: 'Withdrawn' })
    .where('contract_id', '=', contract_id)
    .execute();
  const { id } = await addPlan(api, { name: MARK, property_id: property.id });
  await moveJob(api, id, 'Completed');
  await moveJob(api, id, 'Verified');
  return {
    contract_id,
    supplier_id: api.ids.company.brightline,
    month: TODAY,
    reference: marked(),
    claimed_visits: 1,
    claimed_amount: '90000.00',
  };
}

const claim = async (world: World) => ({ id: (await make(world, claimsApi.create, claimInput)).id });
const visits = async (world: World) => ({ claim_id: (await claim(world)).id });
const ofSupplier = { ...notFound, otherSubtree: 422, rivalSupplier: 422 } as const;

async function issued({ api }: World) {
  const claim = await api.as('finance').call(damagesApi.create, { ...damagesInput(api), reasons: MARK });
  await api.as('finance').call(damagesApi.move, { ids: [claim.id], status: 'Issued' });
  return { id: claim.id };
}

const asSupplier = { caller: ({ api }: World) => api.as('supplier'), shows, input: issued };

let minutes = 4_000;
async function rate({ api }: World) {
  await api.db.deleteFrom('damage_rates').execute();
  return {
    supplier_contract_id: api.ids.supplierContract('HBS-FM-BRI'),
    rate: '9876.54',
    per_minutes: ++minutes,
  };
}

export const claimSamples = [
  sample(claimsApi.list, { scope: hidden, shows, input: claim }),
  sample(claimsApi.export, { scope: hidden, shows, input: claim }),
  sample(claimsApi.get, { scope: notFound, shows, input: claim }),
  sample(claimsApi.visits, { scope: notFound, shows, input: visits }),
  sample(claimsApi.exportVisits, { scope: notFound, shows, input: visits }),
  sample(claimsApi.preview, { scope: ofSupplier, input: claimInput }),
  sample(claimsApi.create, { scope: ofSupplier, input: claimInput }),
  sample(claimsApi.withdraw, { scope: notFound, input: claim }),
  sample(claimsApi.reject, {
    scope: notFound,
    input: async (world) => ({ ...(await claim(world)), remark: MARK }),
  }),
  sample(claimsApi.raiseOrders, { scope: notFound, input: claim }),
  sample(claimsApi.accept, {
    scope: notFound,
    async input(world) {
      const { id, payable } = await make(world, claimsApi.raiseOrders, claim);
      return { id, amount: payable.amount };
    },
  }),

  sample(chargedDamagesApi.list, { ...asSupplier, scope: hidden }),
  sample(chargedDamagesApi.export, { ...asSupplier, scope: hidden }),
  sample(chargedDamagesApi.get, { ...asSupplier, scope: notFound }),
  sample(chargedDamagesApi.pdf, { ...asSupplier, scope: notFound, shows: undefined }),
  sample(chargedDamagesApi.dispute, {
    ...asSupplier,
    scope: notFound,
    input: async (world) => ({ ...(await issued(world)), reason: MARK }),
  }),
  ...resourceSamples(damageRatesApi, belonging.ofRecord, rate, '876.54'),
];
