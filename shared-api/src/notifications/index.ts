export * from './messages';
export * from './subjects';
export * from './templates';
export * from './triggers';
