export * from './app-tokens';
export * from './attachments';
export * from './column-settings';
export * from './import-logs';
export * from './mail';
export * from './release-errors';
export * from './releases';
export * from './settings';
