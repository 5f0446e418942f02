import type { BatchError, BatchResult } from '@precinct/shared-api/suppliers';
import type { Insertable } from 'kysely';
import type { Tables } from '../../../platform';
import type { StatedDocument } from '../documents/stated-document';

export type Entry = Omit<Insertable<Tables['batch_entries']>, 'batch_id'>;

/** One document as a file holds it. With a problem, it cannot be taken, and `stated` may be missing. */
export interface ReadDocument {
  number: string | null;
  stated?: StatedDocument;
  /** One for each of its lines, for the batch's page. */
  entries: Omit<Entry, 'status'>[];
  problems: { line: number; column_name: string | null; message: string }[];
  /** As the file states them. */
  printed?: { gst: string; total_price: string };
  files?: { name: string; content: Buffer }[];
}

export interface ReadBatch {
  documents: ReadDocument[];
  notices: string[];
  doubts?: BatchResult['doubts'];
  /** What the file calls a field, for an error to name. */
  columnOf: (field: string) => string | null;
}

/** What became of a file's documents, or of a zip file's files. */
export interface Takings {
  entries: Entry[];
  errors: Omit<BatchError, 'id'>[];
  findings: BatchResult['findings'];
  notices: string[];
  doubts: BatchResult['doubts'];
  taken_count: number;
  repeated_count: number;
  gst: string;
  total_price: string;
}

export const noTakings = (notices: string[], doubts: Takings['doubts'] = []): Takings => ({
  entries: [],
  errors: [],
  findings: [],
  notices,
  doubts,
  taken_count: 0,
  repeated_count: 0,
  gst: '0.00',
  total_price: '0.00',
});
