import { compareDecimals, formatDate, sumMoney } from '@precinct/shared-api';
import type { DocumentType } from '@precinct/shared-api/approvals';
import type { BudgetEntry, BudgetStatus, EntryStatus } from '@precinct/shared-api/budgets';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  groupBy,
  lockRecord,
  logActivity,
  refuse,
  type Subscription,
  updateAll,
  updateRecord,
} from '../../platform';
import { approvalDecided, submitForApproval, withdrawApproval } from '../approvals';
import { entryList } from './budget-entries';
import { budgetList, type StoredBudget } from './budget-list';

type Stage = 'draft' | 'pending' | 'approved';

const asDocument = (document_id: number): { document_type: DocumentType; document_id: number } => ({
  document_type: 'Budget',
  document_id,
});

/** Moves a locked budget that is not yet approved, or else its revision, and answers how many entries went with it. */
async function advance(
  ctx: Context,
  budget: StoredBudget,
  from: Stage,
  to: Stage,
  status: BudgetStatus,
): Promise<number> {
  const isRevision = budget.status === 'Approved';
  const named = (stage: Stage): EntryStatus => (isRevision ? `rev-${stage}` : stage);
  const moved = await updateAll(
    ctx,
    'budget_entries',
    sql<boolean>`budget_header_id = ${budget.id} and status = ${named(from)}`,
    { status: named(to) },
  );
  await updateRecord(
    ctx,
    'budgets',
    { id: budget.id },
    isRevision ? { revision_count: budget.revision_count + Number(to === 'approved') } : { status },
  );
  return moved.length;
}

async function lockToUpdate(ctx: Context, id: number): Promise<StoredBudget> {
  authorize(ctx.actor, 'budget:update', await budgetList.one(ctx, { id }));
  return lockRecord(ctx, 'budgets', { id });
}

/** A revision goes along the route with the year's whole new total, so that a budget cannot grow past a limit in small steps. */
export async function submitBudget(ctx: Context, { id }: { id: number }): Promise<void> {
  const budget = await lockToUpdate(ctx, id);
  const { items: entries } = await entryList.page(ctx, { budget_header_id: id, limit: -1 });
  if (entries.some(({ status }) => status.endsWith('pending')))
    refuse(`${budget.name} waits for approval already`);
  const isRevision = budget.status === 'Approved';
  if ((await advance(ctx, budget, 'draft', 'pending', 'Pending Approval')) === 0)
    refuse(isRevision ? 'Add an entry to revise this budget' : 'Add at least one entry');
  const totalOf = (some: BudgetEntry[]): string => sumMoney(some.map(({ total }) => total));
  const negative = groupBy(entries, ({ fm_code_id }) => fm_code_id).find(
    (group) => compareDecimals(totalOf(group), '0') < 0,
  );
  if (negative) refuse(`This would take ${negative[0].fm_code} below zero`);

  const label = isRevision ? `Revision ${budget.revision_count + 1}` : 'Budget';
  const waits = await submitForApproval(ctx, {
    ...asDocument(id),
    contract_id: budget.contract_id,
    supplier_contract_id: null,
    property_id: null,
    payee: null,
    label,
    document_number: budget.name,
    summary: `${formatDate(budget.financial_year_start)} to ${formatDate(budget.financial_year_end)}`,
    amount: totalOf(entries.filter(({ budget_category }) => budget_category === 'Expense')),
    author_ids: isRevision ? [budget.updated_by] : [budget.created_by, budget.updated_by],
  });
  if (waits) return;
  await advance(ctx, budget, 'pending', 'approved', 'Approved');
  await logActivity(ctx, 'budgets', id, { action: `${label} approved, as the contract has no route for it` });
}

export async function withdrawBudget(ctx: Context, { id }: { id: number }): Promise<void> {
  if ((await advance(ctx, await lockToUpdate(ctx, id), 'pending', 'draft', 'Draft')) === 0)
    refuse('Nothing on this budget waits for approval');
  await withdrawApproval(ctx, asDocument(id));
  await logActivity(ctx, 'budgets', id, { action: 'Withdrawn from approval' });
}

export const followBudgetApprovals: Subscription = approvalDecided.subscribe(
  async (ctx, { document_type, document_id: id, decision }) => {
    if (document_type === 'Budget')
      await advance(
        ctx,
        await lockRecord(ctx, 'budgets', { id }),
        'pending',
        decision === 'Approved' ? 'approved' : 'draft',
        decision,
      );
  },
);
