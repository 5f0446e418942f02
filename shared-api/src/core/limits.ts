const MEGABYTE = 1024 * 1024;

/** What one request may bring or ask for. `docs/api.md` states the same figures. */
export const limits = {
  bodyBytes: MEGABYTE,
  fileBytes: 25 * MEGABYTE,
  uploadBytes: 100 * MEGABYTE,
  filesPerUpload: 20,
  listRows: 5_000,
  filterValues: 500,
  bulkRows: 50_000,
  importRows: 200_000,
  smallImportRows: 3_000,
  importColumns: 200,
  documentLines: 500,
  documentsAtOnce: 1_000,
  exportedJournals: 5_000,
  releaseFiles: 2_000,
  treeDepth: 10,
  workbookBytes: 150 * MEGABYTE,
  labels: 2_400,
  reportRecords: 200,
  generatedJobs: 200_000,
  scheduleYears: 10,
} as const;
