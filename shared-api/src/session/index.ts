export * from './auth';
export * from './profile';
export * from './two-factor';
export * from './sessions';
export * from './single-sign-on';
