import {
  compareDecimals,
  formatMoney,
  formatMonth,
  limits,
  type ParsedInputOf,
  splitMoney,
  sumMoney,
} from '@precinct/shared-api';
import { budgetEntriesApi, type BudgetEntry, type budgetsApi } from '@precinct/shared-api/budgets';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  deleteOrRefuse,
  type Download,
  eachOrSkip,
  type ExportColumn,
  given,
  onWholeContract,
  refuse,
  requireReferences,
  saveRecord,
  tableFile,
  updateRecord,
} from '../../platform';
import { glCodeOfFmCode } from '../ledger';
import { budgetList, entriesOf, monthsOf, type StoredBudget } from './budget-list';

export const entryList = defineList(
  budgetEntriesApi.list,
  ({ actor }, { budget_header_id }) => sql<BudgetEntry>`(
  select entry.*, contracts.name as contract_name, fm_code, ${glCodeOfFmCode('entry.fm_code_id')} as gl_code,
    root_path as root_path_properties, category.name as name_service, case when revision is null then 'Original' else 'Revision' end as entry_type
  from budget_entries entry
  join contracts on contracts.id = entry.contract_id
  join fm_codes on fm_codes.id = fm_code_id
  left join properties on properties.id = property_id
  left join service_categories category on category.id = service_category_id
  where ${onWholeContract(actor, 'budget:read', 'entry.contract_id')} and ${given('budget_header_id', budget_header_id)}
)`,
);

/** Locks a budget whose entries may change now, and notes who changed them. */
async function openBudget(ctx: Context, id: number): Promise<StoredBudget> {
  const budget = await updateRecord(ctx, 'budgets', { id }, { updated_by: ctx.actor.id });
  if ((await entriesOf(ctx, id)).some(({ status }) => status.endsWith('pending')))
    refuse(`${budget.name} waits for approval. Withdraw it to change it`);
  return budget;
}

async function checkIsDraft(ctx: Context, id: number): Promise<void> {
  const reason = budgetEntriesApi.list.whyNotSelectable?.(await entryList.one(ctx, { id }));
  if (reason) refuse(reason);
}

export const budgetEntries = defineResource(budgetEntriesApi, {
  table: 'budget_entries',
  list: entryList,
  locate: (ctx, input) => budgetList.one(ctx, { id: input.budget_header_id }),
  async save(ctx, { amounts: months, total, ...input }, before, { contract_id }) {
    const budget = await openBudget(ctx, input.budget_header_id);
    if (before) await checkIsDraft(ctx, before.id);
    await requireReferences(ctx, contract_id, input, {
      fm_code_id: 'fm_codes',
      property_id: 'properties',
      service_category_id: 'service_categories',
    });
    const others = (await entriesOf(ctx, budget.id)).filter(({ id }) => id !== before?.id);
    if (others.length >= limits.listRows)
      refuse(`A budget has at most ${limits.listRows.toLocaleString('en')} entries`);
    const clash = others.find(
      (other) => other.fm_code_id === input.fm_code_id && other.budget_category !== input.budget_category,
    );
    if (clash) refuse(`In this budget, that FM code is for ${clash.budget_category}`, 'budget_category');

    const amounts =
      months ?? splitMoney(total ?? refuse('Give a total, or an amount for each month', 'total'), 12);
    if (total !== null && compareDecimals(total, sumMoney(amounts)) !== 0)
      refuse(`The months add up to ${formatMoney(sumMoney(amounts))}`, 'total');
    const isRevision = budget.status === 'Approved';
    if (!isRevision && compareDecimals(sumMoney(amounts), '0') < 0)
      refuse('Only a revision can be negative', months ? 'amounts' : 'total');
    const stage = isRevision
      ? { status: 'rev-draft' as const, revision: budget.revision_count + 1 }
      : { status: 'draft' as const, revision: null };
    return saveRecord(
      ctx,
      'budget_entries',
      { ...input, ...stage, contract_id, amounts, total: sumMoney(amounts) },
      before,
    );
  },
  remove: (ctx, rows) =>
    eachOrSkip(
      ctx,
      rows,
      ({ fm_code }) => fm_code,
      async ({ id, budget_header_id }) => {
        await openBudget(ctx, budget_header_id);
        await checkIsDraft(ctx, id);
        await deleteOrRefuse(ctx, 'budget_entries', [{ id }], 'It');
      },
    ),
});

export async function budgetWorkbook(
  ctx: Context,
  { id, format }: ParsedInputOf<typeof budgetsApi.workbook>,
): Promise<Download> {
  const budget = await budgetList.one(ctx, { id });
  const { items } = await entryList.page(ctx, { budget_header_id: id, limit: -1 });
  const months = monthsOf(budget);
  const listed = (key: keyof BudgetEntry): ExportColumn => {
    const { label = key, kind = 'text' } = budgetEntriesApi.list.columns[key] ?? {};
    return { key, label, kind };
  };
  const columns: ExportColumn[] = [
    ...(
      [
        'fm_code',
        'gl_code',
        'description',
        'budget_category',
        'root_path_properties',
        'name_service',
        'work_type',
        'entry_type',
        'status',
      ] as const
    ).map(listed),
    ...months.map((key) => ({ key, label: formatMonth(key), kind: 'money' as const })),
    listed('total'),
  ];
  const rows = items.map((entry) => ({
    ...entry,
    ...Object.fromEntries(months.map((month, at) => [month, entry.amounts[at]])),
  }));
  return tableFile(`${budget.contract_name} ${budget.name}`, format, columns, rows);
}
