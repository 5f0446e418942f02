export * from './budgets';
export * from './tracking';
