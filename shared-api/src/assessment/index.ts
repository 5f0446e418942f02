export * from './assessments';
export * from './settings';
