import type { BudgetRow } from '@precinct/shared-api/budgets';

export const isUnsubmitted = ({ status }: BudgetRow): boolean => status === 'Draft' || status === 'Rejected';

/** It, or its revision, is with the approvers. */
export const isWaiting = ({ status, revision_status }: BudgetRow): boolean =>
  status === 'Pending Approval' || revision_status === 'Pending Approval';
