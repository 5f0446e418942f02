import type { InputOf } from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { contractsApi, propertiesApi, type ratesApi } from '@precinct/shared-api/contracts';
import { type Order, ordersApi, type OrderStatus } from '@precinct/shared-api/orders';
import { TODAY } from './stores';
import type { TestApi } from './use-precinct';

// Valid inputs for Harbourside Estate, and records made from them. A test names only what it is about.

type ContractInput = InputOf<typeof contractsApi.create>;
type PropertyInput = InputOf<typeof propertiesApi.create>;
type RateInput = InputOf<typeof ratesApi.create>;
type CaseInput = InputOf<typeof casesApi.create>;
type OrderInput = InputOf<typeof ordersApi.create>;

let count = 0;
export const unique = (prefix: string) => `${prefix}-${++count}`;

export const photo = (name = 'after.png') =>
  new File([Buffer.from(`\x89PNG\r\n\x1a\n${name}`, 'latin1')], name);
export const csvFile = (content: string | Buffer, name = 'properties.csv') =>
  new File([Buffer.from(content)], name);

export function contractInput({ ids }: TestApi, changes?: Partial<ContractInput>): ContractInput {
  const term = { start_date: '2026-01-01', end_date: '2027-12-31' };
  return {
    code: unique('T'),
    name: 'Test Estate',
    client_id: ids.company.council,
    kind: 'Facility',
    ...term,
    ...changes,
  };
}

export function propertyInput({ ids }: TestApi, changes?: Partial<PropertyInput>): PropertyInput {
  return { contract_id: ids.contract.harbour, name: unique('Block'), type: 'Block', ...changes };
}

/** An electrical rate at 75.00 from the start of the year. */
export function rateInput({ ids }: TestApi, changes?: Partial<RateInput>): RateInput {
  return {
    contract_id: ids.contract.harbour,
    sor_group_id: ids.rateGroup('Electrical'),
    service_category_id: ids.category('Electrical'),
    sor_code: unique('R'),
    name: 'Test a circuit',
    unit_of_measurement: 'each',
    min_qty: 1,
    max_qty: 10,
    effective_date: '2026-01-01',
    unit_price: '75.00',
    ...changes,
  };
}

export function caseInput({ ids }: TestApi, changes?: Partial<CaseInput>): CaseInput {
  const place = { contract_id: ids.contract.harbour, property_id: ids.property('Blk 21 Lighthouse Avenue') };
  return { ...place, feedback_detail: 'The corridor is dark', ...changes };
}

/** One LED tube at 11.50, from Brightline. */
export function orderInput({ ids }: TestApi, changes?: Partial<OrderInput>): OrderInput {
  return {
    contract_id: ids.contract.harbour,
    property_id: ids.property('Blk 21 Lighthouse Avenue'),
    supplier_id: ids.company.brightline,
    description: 'Replace the tube',
    lines: [{ sor_item_id: ids.rate('EL-001'), quantity: '1' }],
    ...changes,
  };
}

/** Bills the whole order, or this quantity of each of its lines. */
export function invoiceInput(order: Order, quantity?: string) {
  return {
    client_contract_id: order.contract_id,
    supplier_id: order.supplier_id,
    supplier_invoice_ref_no: unique('INV'),
    invoice_date: TODAY,
    lines: order.lines.map((line) => ({ order_item_id: line.id, quantity: quantity ?? line.quantity })),
  };
}

export const addContract = (api: TestApi, changes?: Partial<ContractInput>) =>
  api.as('admin').call(contractsApi.create, contractInput(api, changes));

export const addProperty = (api: TestApi, changes?: Partial<PropertyInput>) =>
  api.as('admin').call(propertiesApi.create, propertyInput(api, changes));

export const addCase = (api: TestApi, changes?: Partial<CaseInput>) =>
  api.as('admin').call(casesApi.create, caseInput(api, changes));

/** An order, taken through these statuses. */
export async function addOrder(api: TestApi, changes?: Partial<OrderInput>, moves: OrderStatus[] = []) {
  const admin = api.as('admin');
  let order = await admin.call(ordersApi.create, orderInput(api, changes));
  for (const status of moves) order = await admin.call(ordersApi.setStatus, { id: order.id, status });
  return order;
}

export const addVerifiedOrder = (api: TestApi, changes?: Partial<OrderInput>) =>
  addOrder(api, changes, ['Completed', 'Verified']);
