export * from './dashboards';
export * from './inspections';
