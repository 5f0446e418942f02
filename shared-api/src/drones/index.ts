export * from './facilities';
export * from './inspections';
export * from './settings';
