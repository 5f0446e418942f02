export const BUDGETS = '/v2/budget';

export const budgetAddress = ({ id }: { id: number }): string => `${BUDGETS}/${id}`;
export const trackingAddress = (budget: { id: number }): string => `${budgetAddress(budget)}/budget-tracking`;
export const movementsAddress = (budget: { id: number }): string => `${trackingAddress(budget)}/detail`;
