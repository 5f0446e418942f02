import { budgetEntriesApi, budgetsApi, trackingApi } from '@precinct/shared-api/budgets';
import { addFmCode, currentBudget } from '../finance-records';
import { inBooksOf } from './finance-samples';
import { make, resourceSamples } from './resource-samples';
import { notFound, sample } from './sample';
import { inContract, MARK, type World } from './world';

const shows = MARK;
let year = 2040;

const budgetInput = ({ contract_id }: World) => ({
  client_contract_id: contract_id,
  financial_year_start: `${(year += 1)}-01-01`,
  dept_code: MARK,
});

const entryInput = async (world: World) => ({
  budget_header_id: (await make(world, budgetsApi.create, budgetInput)).id,
  fm_code_id: await addFmCode(world.api),
  description: MARK,
  total: '1200.00',
});

const filled = async (world: World) => ({
  id: (await make(world, budgetEntriesApi.create, entryInput)).budget_header_id,
});
const current = async ({ api }: World) => ({ budget_header_id: (await currentBudget(api)).id });

export const budgetSamples = [
  ...resourceSamples(budgetsApi, inBooksOf, budgetInput),
  ...resourceSamples(budgetEntriesApi, { ...inBooksOf, create: notFound }, entryInput),
  sample(budgetsApi.submit, { scope: notFound, input: filled }),
  sample(budgetsApi.withdraw, { scope: notFound, input: (world) => make(world, budgetsApi.submit, filled) }),
  sample(budgetsApi.clone, {
    scope: notFound,
    input: async (world) => ({ ...(await filled(world)), ...budgetInput(world) }),
  }),
  sample(budgetsApi.workbook, {
    scope: notFound,
    shows,
    input: async (world) => ({ ...(await filled(world)), format: 'csv' as const }),
  }),
  ...[trackingApi.list, trackingApi.export, trackingApi.detail, trackingApi.exportDetail].map((endpoint) =>
    sample(endpoint, { scope: notFound, shows: 'RM-ELEC', input: current }),
  ),
  sample(trackingApi.ofOrder, {
    scope: notFound,
    shows: 'RM-ELEC',
    input: ({ order }) => ({ id: order.id }),
  }),
  sample(trackingApi.check, {
    scope: { otherContract: 404, rivalSupplier: 422, otherSubtree: 'shared' },
    shows: 'RM-ELEC',
    input: (world) => ({
      ...inContract(world),
      lines: [{ sor_item_id: world.api.ids.rate('EL-001'), amount: '10.00' }],
    }),
  }),
];
