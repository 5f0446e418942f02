export * from './ap-invoices';
