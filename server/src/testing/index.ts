export { addDuty, addUser, everyPermission } from './add-user';
export { type Client, refusal, statusesOf } from './client';
export { eventually } from './eventually';
export { fingerprintOf, tablesHolding } from './read-store';
export * from './records';
export { NOW, TODAY } from './stores';
export { usePrecinct } from './use-precinct';
