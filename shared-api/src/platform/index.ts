export * from './attachments';
export * from './column-settings';
export * from './import-logs';
export * from './mail';
export * from './settings';
