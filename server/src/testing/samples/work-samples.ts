import { casesApi } from '@precinct/shared-api/cases';
import { ordersApi } from '@precinct/shared-api/orders';
import { addCase, addOrder, caseInput, orderInput } from '../records';
import { hidden, notFound, sample } from './sample';
import { MARK } from './world';

const shows = MARK;

export const workSamples = [
  sample(casesApi.list, { scope: hidden, shows, input: () => ({ limit: -1 }) }),
  sample(casesApi.export, { scope: hidden, shows }),
  sample(casesApi.get, { scope: notFound, shows, input: (world) => ({ id: world.case.id }) }),
  sample(casesApi.create, { scope: notFound, input: ({ api }) => caseInput(api) }),
  sample(casesApi.setStatus, {
    scope: notFound,
    input: async ({ api }) => ({ id: (await addCase(api)).id, status: 'Completed' as const }),
  }),
  sample(casesApi.delete, {
    scope: notFound,
    input: async ({ api }) => ({ ids: [(await addCase(api)).id] }),
  }),

  sample(ordersApi.list, { scope: hidden, shows, input: () => ({ limit: -1 }) }),
  sample(ordersApi.export, { scope: hidden, shows }),
  sample(ordersApi.get, { scope: notFound, shows, input: ({ order }) => ({ id: order.id }) }),
  sample(ordersApi.pdf, { scope: notFound, shows: '%PDF', input: ({ order }) => ({ id: order.id }) }),
  sample(ordersApi.create, {
    scope: { ...notFound, rivalSupplier: 422 },
    input: ({ api }) =>
      orderInput(api, { lines: [{ description: 'Rewire', quantity: '9999999', unit_price: '1.00' }] }),
  }),
  sample(ordersApi.setStatus, {
    scope: notFound,
    input: async ({ api }) => ({ id: (await addOrder(api)).id, status: 'Completed' as const }),
  }),
];
