export * from './account-changes';
export * from './payment-files';
export * from './receipts';
export * from './transactions';
