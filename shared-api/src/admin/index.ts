export * from './companies';
export * from './duties';
export * from './users';
