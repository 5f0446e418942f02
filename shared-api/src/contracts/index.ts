export * from './contracts';
export * from './lookups';
export * from './priorities';
export * from './properties';
