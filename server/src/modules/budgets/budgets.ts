import {
  addDays,
  addMonths,
  isZero,
  type ParsedInputOf,
  shareOf,
  startOfMonth,
  sumMoney,
} from '@precinct/shared-api';
import { type Budget, budgetsApi, type BudgetStatus } from '@precinct/shared-api/budgets';
import {
  type Context,
  defineResource,
  deleteOrRefuse,
  eachOrSkip,
  groupBy,
  inContract,
  insertRecord,
  insertRecords,
  lockRecord,
  logActivity,
  refuse,
  type Stored,
  timelineOf,
  updateRecord,
} from '../../platform';
import { budgetList, entriesOf, type StoredBudget } from './budget-list';

type Year = Pick<StoredBudget, 'name' | 'financial_year_start' | 'financial_year_end'>;

async function yearFrom({ db }: Context, contractId: number, date: string, ownId = 0): Promise<Year> {
  const start = startOfMonth(date);
  const end = addDays(addMonths(start, 12), -1);
  const other = await db
    .selectFrom('budgets')
    .select('name')
    .where('contract_id', '=', contractId)
    .where('id', '!=', ownId)
    .where('financial_year_start', '<=', end)
    .where('financial_year_end', '>=', start)
    .executeTakeFirst();
  if (other) refuse(`This year overlaps ${other.name}`, 'financial_year_start');
  const name = start.endsWith('-01-01')
    ? `FY${start.slice(0, 4)}`
    : `FY${start.slice(0, 4)}/${end.slice(2, 4)}`;
  return { name, financial_year_start: start, financial_year_end: end };
}

const isUnapproved = ({ status }: { status: BudgetStatus }): boolean =>
  status === 'Draft' || status === 'Rejected';

export const budgets = defineResource(budgetsApi, {
  table: 'budgets',
  list: budgetList,
  locate: (ctx, input) => inContract(ctx, { contract_id: input.client_contract_id }),
  detail: async (ctx, row) => ({ ...row, timeline: await timelineOf(ctx, 'budgets', row.id) }),
  async save(ctx, { client_contract_id: contract_id, financial_year_start, dept_code }, before) {
    const year = await yearFrom(ctx, contract_id, financial_year_start, before?.id);
    const values = { ...year, dept_code, updated_by: ctx.actor.id };
    if (before && !isUnapproved(before) && year.financial_year_start !== before.financial_year_start)
      refuse(`${before.name} is ${before.status}, so its year cannot change`, 'financial_year_start');
    if (before) return updateRecord(ctx, 'budgets', { id: before.id }, values);
    const budget = await insertRecord(ctx, 'budgets', {
      ...values,
      contract_id,
      status: 'Draft',
      created_by: ctx.actor.id,
    });
    await logActivity(ctx, 'budgets', budget.id, { action: 'Drafted' });
    return budget;
  },
  remove: (ctx, rows) =>
    eachOrSkip(
      ctx,
      rows,
      ({ name }) => name,
      async ({ id }) => {
        const budget = await lockRecord(ctx, 'budgets', { id });
        if (!isUnapproved(budget))
          refuse(`It is ${budget.status}. Only a Draft or a Rejected budget can be deleted`);
        await deleteOrRefuse(ctx, 'budgets', [budget], 'It');
      },
    ),
});

/** Each revision is merged into the first entry of its FM code. */
export async function cloneBudget(
  ctx: Context,
  { id, change_percent, ...year }: ParsedInputOf<typeof budgetsApi.clone>,
): Promise<Budget> {
  const source = await budgetList.one(ctx, { id });
  const copy = await budgets.create(ctx, { ...year, client_contract_id: source.contract_id });
  const counted = (await entriesOf(ctx, id)).filter(
    ({ status }) => status !== 'rev-draft' && status !== 'rev-pending',
  );
  const originalOf = (entry: Stored<'budget_entries'>): number | undefined =>
    entry.revision ? counted.find(({ fm_code_id }) => fm_code_id === entry.fm_code_id)?.id : entry.id;
  const merged = groupBy(counted, originalOf);
  await insertRecords(
    ctx,
    'budget_entries',
    merged.map((group) => {
      const { id: _id, version: _version, ...entry } = group[0];
      const amounts = entry.amounts.map((_, month) => {
        const amount = sumMoney(group.map((one) => one.amounts[month] ?? '0'));
        return sumMoney([amount, shareOf(amount, change_percent, '100')]);
      });
      return {
        ...entry,
        budget_header_id: copy.id,
        status: 'draft' as const,
        revision: null,
        amounts,
        total: sumMoney(amounts),
      };
    }),
  );
  await logActivity(ctx, 'budgets', copy.id, {
    action: `Copied from ${source.name}${isZero(change_percent) ? '' : `, changed by ${change_percent}%`}`,
  });
  return budgets.get(ctx, copy);
}
