export { type Actor, reloadActor } from './access/actor';
export { authorize, holds, whyNotAllowed } from './access/authorize';
export { locationScope, requireContract, requireLocation } from './access/places';
export { anywhere, atProperty, type Condition, scope } from './access/scope';
export { endSessionsOf } from './auth/sessions';
export type { Context, SystemContext } from './context';
export type { Tables, Versioned } from './db/tables';
export { notFound, refuse } from './errors';
export { defineEvent, type Subscription } from './events';
export { attachFiles } from './files/attach-files';
export type { AttachmentOwner } from './files/attachment-owner';
export { type Route, route } from './http/route';
export { defineImport, type ImportCounts, type ImportRow, type ImportRun } from './imports/define-import';
export { defineList } from './lists/define-list';
export { lookUp } from './lists/look-up';
export type { Module } from './module';
export { logActivity, timelineOf } from './records/activity';
export { deleteRecords } from './records/delete-records';
export { nextNumber } from './records/document-numbers';
export {
  insertRecord,
  insertRecords,
  lockRecord,
  updateRecord,
  updateRecords,
} from './records/write-records';
export { regionalSettings } from './settings/installation-settings';
