export { deleteAnswers, requireEntry, saveAnswers, type SavedAnswer, savePicture } from './answers';
export { copyChecklist, fingerprintOf } from './copies';
export { printSheet } from './print-sheet';
export { EVIDENCE, FOLLOW_UP, missingEntries, readSheet, scoreOf, type Sheet, type SheetKey } from './sheets';
