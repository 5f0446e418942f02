export * from './meters';
