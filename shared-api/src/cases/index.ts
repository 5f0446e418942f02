export * from './cases';
export * from './hot-buttons';
