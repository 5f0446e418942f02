export * from './accounts';
export * from './books';
export * from './journals';
export * from './mapping-report';
export * from './navision';
export * from './posting-rules';
export * from './reports';
