export * from './deliveries';
export * from './kpi';
export * from './order-approvals';
export * from './order-line-columns';
export * from './order-lines';
export * from './order-moves';
export * from './orders';
export * from './service-reports';
