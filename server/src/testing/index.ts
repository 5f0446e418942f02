export { addDuty, addUser } from './add-user';
export { refusal, statusesOf } from './client';
export { eventually } from './eventually';
export { fingerprintOf, tablesHolding } from './read-store';
export * from './job-records';
export * from './records';
export { NOW, TODAY } from './stores';
export { usePrecinct } from './use-precinct';
