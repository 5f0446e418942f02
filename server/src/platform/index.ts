export { type Actor, isStaff, loadActor, reloadActor } from './access/actor';
export { authorize, holds, type Place, STAFF_ONLY, whyNoneAllowed, whyNotAllowed } from './access/authorize';
export { locationScope, requireContract, requireLocation } from './access/places';
export { anywhere, atProperty, type Condition, onWholeContract, scope } from './access/scope';
export { forgetOldEmail, passwordLink } from './auth/password-reset';
export { endSessionsOf } from './auth/sessions';
export { countAttempt } from './auth/throttle';
export { DAY, HOUR, MINUTE } from './auth/tokens';
export { actorIdOf, type Context, inTransaction, type SystemContext, withoutActor } from './context';
export { allOf, given, instantOf, todayAt, todayIn } from './db/expressions';
export type { Db, Tables, Versioned } from './db/tables';
export { ApiError, notFound, refuse, refuseWithLink, warnFirst } from './errors';
export { defineEvent, type Subscription } from './events';
export { attachFiles, attachReceived, copyAttachments } from './files/attach-files';
export { filesOf } from './files/attachment-list';
export { type AttachmentOwner, findOwnerToChange, findWorkItem } from './files/attachment-owner';
export { changeAttachment } from './files/attachment-routes';
export { type Group, groupBy } from './group-by';
export { type Download, publicRoute, type Route, route } from './http/route';
export { rawBodyOf } from './http/raw-body';
export {
  defineImport,
  type ImportCounts,
  type Importer,
  type ImportRow,
  type ImportRun,
  importTemplate,
} from './imports/define-import';
export { type ImportField, plainWords } from './imports/import-field';
export { type Finder, finderOf, fold, splitList } from './imports/names';
export { elementsAt, readXml, textAt, type XmlElement } from './imports/read-xml';
export { readWorkbook, type SheetRow } from './imports/read-workbook';
export { headerOf, type ReadFile, readRows, unreadHeaders } from './imports/read-rows';
export { readZip, type ZippedFile } from './imports/read-zip';
export { runImport } from './imports/run-import';
export { countOutcomes, eachRow, mapRows, mergeRows, planRows } from './imports/save-rows';
export { isTotalLabel } from './imports/total-rows';
export type { Job } from './jobs/job-queue';
export { outageOf } from './outage';
export { holdsText } from './lists/match-text';
export { readChart } from './lists/read-chart';
export { defineList, type List } from './lists/define-list';
export type { Figure } from './lists/read-figures';
export { lookUp, staffLookup, treeLookup } from './lists/look-up';
export type { ExportColumn } from './lists/export-list';
export { tableFile } from './lists/table-file';
export { type Attempt, attemptDelivery, DELIVERY_RETRIES } from './mail/attempt-delivery';
export { automaticHeaders, checkMailServer, type Letter, type MailServer, sendMail } from './mail/smtp';
export { queueMail } from './mail/queue-mail';
export type { Module } from './module';
export type { Letterhead } from './pdf/lay-out-report';
export { factsTable, linesTable, qrCode, qrPath, sectionTitle, titleOf } from './pdf/page-parts';
export { fontOf, pdfOf } from './pdf/pdf-of';
export { printPhotos, type PrintOptions, printRemarks } from './pdf/print-remarks';
export { printTable, type TableColumn } from './pdf/print-table';
export { reportPdf } from './pdf/report-pdf';
export { audit } from './records/audit';
export { logActivities, logActivity, timelineOf } from './records/activity';
export { deleteOrRefuse, deleteRecords } from './records/delete-records';
export { nextNumber, takeNumbers } from './records/document-numbers';
export { eachOrSkip, tryOrUndo } from './records/each-or-skip';
export { pastMoment } from './records/past-moment';
export { referenceName } from './records/reference-values';
export { changesTo, syncParts } from './records/sync-parts';
export { type Assignments, updateAll, withIds } from './records/update-all';
export {
  insertRecord,
  insertRecords,
  lockRecord,
  type RecordTable,
  saveRecord,
  type Stored,
  updateRecord,
  updateRecords,
} from './records/write-records';
export {
  ofType,
  REMARK_PHOTOS,
  remarksOf,
  remarksWhere,
  type StoredRemark,
  withPhotoUrls,
} from './remarks/read-remarks';
export { deleteRemarks, saveRemark } from './remarks/save-remark';
export { defineResource, type ResourceOperations } from './resources/define-resource';
export {
  authorizeChange,
  inContract,
  inInstallation,
  isMaster,
  ofOwner,
  ownedRows,
  type Owner,
  readable,
  whyNotChanged,
  withinLocation,
} from './resources/owners';
export { requireReferences } from './resources/require-references';
export { checkParent, inBranch, openTree, splitPath, type Tree, type TreeColumns } from './resources/trees';
export { defineSettings } from './settings/define-settings';
export { installationZone, mailSettings, regionalSettings } from './settings/installation-settings';
export { addressOf } from './access/address-of';
export { authorizeForInstallation, whyNotForInstallation } from './access/installation';
export { isLocked, unlockAccount } from './auth/lockout';
export { forgetPasswordLinks, setPassword } from './auth/passwords';
export { forgetTwoFactor } from './auth/two-factor';
export { bodyOf, callOut, requireEncrypted } from './http/call-out';
export { deliveryLog, type LogTable } from './purging/log-table';
export { providerName } from './single-sign-on/provider';
export type { ListBase } from './lists/list-source';
export { foldTally } from './lists/tally';
export { defineSearch, rowInList, type Search } from './search/define-search';
