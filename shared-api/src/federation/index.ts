export * from './build';
export * from './manifest';
export * from './menu-groups';
export * from './remote';
export * from './slots';
