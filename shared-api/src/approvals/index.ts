export * from './awaiting';
export * from './decisions';
export * from './documents';
export * from './routes';
export * from './stand-ins';
