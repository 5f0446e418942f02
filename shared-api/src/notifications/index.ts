export * from './messages';
export * from './preferences';
export * from './subjects';
export * from './templates';
export * from './triggers';
export * from './webhooks';
