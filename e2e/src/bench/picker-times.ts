import { casesApi } from '@precinct/shared-api/cases';
import { equipmentApi } from '@precinct/shared-api/contracts';
import { ordersApi } from '@precinct/shared-api/orders';
import type { Caller } from './caller';
import { sample, type Samples } from './measurement';

type Paths = Record<string, { get?: { parameters?: { name: string; required?: boolean }[] } }>;

const DASHBOARDS = [
  '/api/dashboard/fm',
  '/api/cases/count',
  '/api/case-hot-button/count',
  '/api/awaiting-approval/total',
  '/api/notifications/count',
  '/api/eme-safety-app/dashboard/six-monthly-safety-hazard-inspection',
];

/** What a form would know by the time that it asks, taken from the newest repair of an asset. */
async function formValues(api: Caller): Promise<Record<string, unknown>> {
  const [order] = (await api.call(ordersApi.list, { order_type: 'Corrective', limit: 1 })).items;
  if (!order?.equipment_id) throw new Error('The estate has no corrective order');
  const { equipment_group_id } = await api.call(equipmentApi.get, { id: order.equipment_id });
  return { ...order, equipment_group_id, list: 'cancel_reason', date: order.order_issue_date };
}

/** Every call that takes a `search` and whose other inputs a form of this estate has, as opened and with text typed. */
export async function samplePickers(api: Caller): Promise<Samples> {
  const { paths } = (await (await fetch(`${api.url}/api/openapi.json`)).json()) as { paths: Paths };
  const known = await formValues(api);
  const samples: Samples = new Map();
  for (const [path, { get: { parameters = [] } = {} }] of Object.entries(paths)) {
    const names = parameters
      .filter(({ name, required }) => required ?? name === 'contract_id')
      .map(({ name }) => name);
    const isPicker = ['search', 'id'].every((name) => parameters.some((one) => one.name === name));
    if (!isPicker || names.some((name) => !(name in known))) continue;
    const input = Object.fromEntries(names.map((name) => [name, known[name]]));
    if (parameters.some(({ name }) => name === 'contract_id')) input.contract_id = known.contract_id;
    const ask = (search: string): Promise<unknown> => api.ask({ method: 'GET', path }, { ...input, search });
    samples.set(path, await sample(3, () => ask('')));
    samples.set(`${path}, typed`, await sample(3, () => ask('12')));
  }
  return samples;
}

export async function sampleDashboards(api: Caller, supplier: Caller): Promise<Samples> {
  const samples: Samples = new Map();
  const input = { year: new Date().getFullYear(), half: 1 };
  for (const path of DASHBOARDS)
    samples.set(path, await sample(10, () => api.ask({ method: 'GET', path }, input)));
  const path = '/api/supplier-portal/summary';
  return samples.set(path, await sample(10, () => supplier.ask({ method: 'GET', path }, {})));
}

/** With its SLA targets, routing to an officer, notices, timeline and audit rows. */
export async function sampleCaseCreation(api: Caller): Promise<number[]> {
  const { items } = await api.call(casesApi.list, { limit: 100 });
  const create = (run: number): Promise<unknown> => {
    const { contract_id = 0, property_id = 0, service_category_id } = items[run % items.length] ?? {};
    return api.call(casesApi.create, {
      contract_id,
      property_id,
      service_category_id,
      feedback_detail: `Lamp ${run} is out`,
    });
  };
  await sample(50, create);
  return sample(200, create);
}
