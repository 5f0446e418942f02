export * from './companies';
export * from './duties';
export * from './users';
export * from './access-report';
export * from './addresses';
export * from './app-versions';
export * from './roles';
