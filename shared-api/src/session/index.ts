export * from './auth';
export * from './profile';
export * from './two-factor';
