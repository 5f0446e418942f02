const MEGABYTE = 1024 * 1024;

/** What one request may bring or ask for. `docs/limits.md` states the same figures. */
export const limits = {
  callsPerMinute: 6_000,
  addressBytes: 64 * 1024,
  bodyBytes: MEGABYTE,
  bodyDepth: 8,
  fileBytes: 25 * MEGABYTE,
  csvBytes: 50 * MEGABYTE,
  uploadBytes: 100 * MEGABYTE,
  filesPerUpload: 20,
  listRows: 5_000,
  filterConditions: 150,
  filterValues: 500,
  filterText: 200,
  bulkRows: 50_000,
  importRows: 200_000,
  smallImportRows: 3_000,
  importColumns: 200,
  csvLines: 2_000_000,
  rowCharacters: 200_000,
  documentLines: 500,
  documentsAtOnce: 1_000,
  dutiesAtOnce: 500,
  exportedJournals: 5_000,
  releaseFiles: 2_000,
  treeDepth: 10,
  workbookBytes: 150 * MEGABYTE,
  zipBytes: 100 * MEGABYTE,
  zipFiles: 500,
  zipDepth: 5,
  xmlDepth: 40,
  xmlNodes: 500_000,
  eInvoiceBytes: 5 * MEGABYTE,
  batchDocuments: 500,
  labels: 2_400,
  reportRecords: 200,
  generatedJobs: 200_000,
  scheduleYears: 10,
  namedViews: 200,
  fieldJobs: 200,
  claimVisits: 10_000,
} as const;

/** A CSV file has more room than others, so that 100,000 wide rows fit. */
export const maxBytesOf = (fileName: string): number =>
  /\.csv$/i.test(fileName) ? limits.csvBytes : limits.fileBytes;
