import { type NavisionSetting, navisionVersions } from '@precinct/shared-api/ledger';
import { stringify } from 'csv-stringify/sync';
import { refuse } from '../../../platform';
import type { Journal } from '../posting/write-journal';

export interface ExportedLine {
  journal_id: number;
  line_number: number;
  gl_code: string;
  description: string;
  amount: string;
  fm_code: string | null;
  /** On a line of payables: the document that it moves, and its payee. */
  item_number: string | null;
  is_supplier: boolean;
  creditor_code: string | null;
}

type Layout = Pick<
  NavisionSetting,
  | 'target'
  | 'journal_template'
  | 'journal_batch'
  | 'dimension_code'
  | 'delimiter'
  | 'date_format'
  | 'has_header_row'
>;

const HEADER_COLUMNS = [
  'Journal Template Name',
  'Journal Batch Name',
  'Document No.',
  'Document Type',
  'Posting Date',
  'Document Date',
  'Due Date',
  'External Document No.',
  'Source Code',
  'Description',
  'Comment',
  'Total Debit',
  'No. of Lines',
];
const LINE_COLUMNS = [
  'Document No.',
  'Line No.',
  'Account Type',
  'Account No.',
  'Description',
  'Amount',
  'Debit Amount',
  'Credit Amount',
  'Shortcut Dimension 1 Code',
  'Shortcut Dimension 2 Code',
  'Payment Reference',
];

const DELIMITERS = { Comma: ',', Semicolon: ';', Tab: '\t' };
const CODE_LENGTH = 20;
const COMMENT_LENGTH = 250;

const DOCUMENT_TYPES: Partial<Record<Journal['source_type'], [usual: string, reversal: string]>> = {
  Invoice: ['Invoice', 'Credit Memo'],
  Expense: ['Invoice', 'Credit Memo'],
  'Credit Note': ['Credit Memo', 'Invoice'],
  Damages: ['Credit Memo', 'Invoice'],
  Payment: ['Payment', 'Refund'],
};

/** One line, which no spreadsheet takes for a formula. Navision counts UTF-16 units, and half a pair is dropped. */
function words(text: string, max: number): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[\s=+\-@＝＋－＠]+/, '')
    .slice(0, max)
    .replace(/\p{Cs}$/u, '')
    .trim();
}

/** A code is never cut short, because that could name another account. */
function code(text: string | null, what: string): string {
  const written = words(text ?? '', Infinity);
  if (written.length > CODE_LENGTH)
    refuse(`The ${what} ${written} is longer than the ${CODE_LENGTH} characters that Navision takes`);
  return written.toUpperCase();
}

function accountOf(journal: Journal, line: ExportedLine): [type: string, number: string] {
  const isVendor =
    journal.is_by_vendor && line.item_number !== null && (line.is_supplier || line.creditor_code !== null);
  if (!isVendor) return ['G/L Account', line.gl_code];
  return [
    'Vendor',
    code(
      line.creditor_code ??
        refuse(`${journal.payee_name} has no creditor code. The mapping report shows such gaps`),
      'creditor code',
    ),
  ];
}

/**
 * Navision takes a vendor's invoice number once. So a reversal, and an invoice that is posted again after one, go by
 * the journal's own number, as does one whose number is too long. The comment always has it whole.
 */
function externalNumber(
  { reference, journal_number, reverses_id }: Journal,
  isRepeat: boolean,
  max: number,
): string {
  const written = words(reference ?? '', Infinity).toUpperCase();
  return written === '' || written.length > max || isRepeat || reverses_id !== null
    ? journal_number
    : written;
}

/** The pair's contents. A debit is a positive Amount, and lines step by 10,000. */
export function writeFiles(
  layout: Layout,
  journals: (Journal & { is_repeat: boolean })[],
  linesOf: Map<number, ExportedLine[]>,
): Record<'Headers' | 'Lines', { content: string; row_count: number }> {
  const limits = navisionVersions[layout.target];
  const date = (value: string | null): string =>
    value === null
      ? ''
      : layout.date_format
          .replace('YYYY', value.slice(0, 4))
          .replace('MM', value.slice(5, 7))
          .replace('DD', value.slice(8));
  const file = (columns: string[], rows: (string | number)[][]): { content: string; row_count: number } => ({
    content: stringify(layout.has_header_row ? [columns, ...rows] : rows, {
      delimiter: DELIMITERS[layout.delimiter],
      record_delimiter: 'windows',
    }),
    row_count: rows.length,
  });

  const headers = journals.map((journal) => [
    layout.journal_template.toUpperCase(),
    layout.journal_batch.toUpperCase(),
    journal.journal_number,
    DOCUMENT_TYPES[journal.source_type]?.[journal.reverses_id === null ? 0 : 1] ?? '',
    ...[journal.posting_date, journal.document_date, journal.due_date].map(date),
    externalNumber(journal, journal.is_repeat, limits.externalNumber),
    code(journal.txn_code, 'transaction code'),
    words(journal.description, limits.description),
    words(
      [journal.document_number, journal.reference, journal.description].filter(Boolean).join(', '),
      COMMENT_LENGTH,
    ),
    journal.total,
    linesOf.get(journal.id)?.length ?? 0,
  ]);

  const lines = journals.flatMap((journal) =>
    (linesOf.get(journal.id) ?? []).map((line, at) => [
      journal.journal_number,
      (at + 1) * 10_000,
      ...accountOf(journal, line),
      words(line.description, limits.description),
      line.amount,
      ...(line.amount.startsWith('-') ? ['0.00', line.amount.slice(1)] : [line.amount, '0.00']),
      code(layout.dimension_code, 'dimension'),
      code(line.fm_code, 'FM code'),
      line.item_number ?? '',
    ]),
  );
  return { Headers: file(HEADER_COLUMNS, headers), Lines: file(LINE_COLUMNS, lines) };
}
