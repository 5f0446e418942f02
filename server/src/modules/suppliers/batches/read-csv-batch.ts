import { field, formatCount, type ImportOptions, limits } from '@precinct/shared-api';
import { discountTypes, type DocumentFileType, documentNumber } from '@precinct/shared-api/suppliers';
import {
  type Group,
  groupBy,
  headerOf,
  type ImportField,
  type ImportRow,
  readRows,
  refuse,
  unreadHeaders,
} from '../../../platform';
import type { StatedLine } from '../documents/stated-document';
import type { Entry, ReadBatch, ReadDocument } from './read-batch';

interface Values extends Omit<StatedLine, 'line' | 'order_item_id' | 'part_location_id' | 'net_amount'> {
  document_number: string;
  document_date: string;
}

const HEADINGS: Record<DocumentFileType, { name: string; aliases: string[] }> = {
  DORJ: { name: 'DORJ', aliases: ['DO'] },
  INVOICE: { name: 'Invoice', aliases: ['Inv'] },
};

export function batchFields(type: DocumentFileType): Partial<Record<keyof Values, ImportField>> {
  const { name, aliases } = HEADINGS[type];
  const named = (...endings: string[]): string[] =>
    [name, 'Document', ...aliases].flatMap((start) => endings.map((ending) => `${start} ${ending}`));
  return {
    document_number: {
      label: `${name} number`,
      kind: 'code',
      required: true,
      aliases: named('no', 'number'),
    },
    document_date: {
      label: `${name} date`,
      kind: 'date',
      required: true,
      aliases: [...named('date'), 'Date'],
    },
    wo_number: {
      label: 'WO number',
      kind: 'code',
      required: true,
      aliases: ['WO no', 'Order number', 'Order no', 'Work order', 'PO number'],
    },
    equipment_tag: { label: 'Lift', kind: 'code', aliases: ['Lift code', 'Lift number', 'Equipment tag'] },
    order_line: { label: 'Order line', kind: 'whole', aliases: ['WO line'] },
    sor_code: { label: 'SOR code', kind: 'code', aliases: ['Rate', 'Rate code', 'Item code'] },
    description: { label: 'Description', kind: 'text', aliases: ['SOR description', 'Item'] },
    quantity: { label: 'Quantity', kind: 'decimal', required: true, aliases: ['Qty'] },
    unit_price: { label: 'Unit price', kind: 'money', aliases: ['Price'] },
    discount: { label: 'Discount', kind: 'money' },
    discount_type: { label: 'Discount type', kind: 'choice', choices: discountTypes },
    gst: { label: 'GST', kind: 'money', aliases: ['GST amount', 'Tax'] },
    total_price: { label: 'Total price', kind: 'money', aliases: ['Total', 'Total with GST'] },
    ...(type === 'DORJ' && {
      replaced_location: { label: 'Replaced location', kind: 'code', aliases: ['Part location'] },
      replacement_date: { label: 'Replacement date', kind: 'date', aliases: ['Replaced on'] },
    }),
  };
}

const rules = {
  document_number: documentNumber,
  document_date: field.date,
  replacement_date: field.date,
  quantity: field.quantity,
  wo_number: field.text(),
  equipment_tag: field.text(),
  sor_code: field.text(),
  replaced_location: field.text(),
  description: field.text(2000),
  order_line: field.wholeNumber(1, 100_000),
  unit_price: field.money,
  discount: field.money,
  gst: field.money,
  total_price: field.money,
};

type Row = ImportRow<Values>;

function entryOf({ line, values }: Row): Omit<Entry, 'status'> {
  const { description, equipment_tag: _tag, order_line: _line, discount_type: _type, ...shown } = values;
  return { line, ...shown, sor_description: description };
}

function documentOf(
  type: DocumentFileType,
  rows: Group<Row>,
  problems: ReadDocument['problems'],
  dateColumn: string | null,
): ReadDocument {
  const { document_number, document_date } = rows[0].values;
  const otherDate = rows.find(
    ({ values }) => values.document_date && document_date && values.document_date !== document_date,
  );
  if (otherDate)
    problems.push({
      line: otherDate.line,
      column_name: dateColumn,
      message: `Line ${rows[0].line} gives this document another date`,
    });
  const read = { number: document_number ?? null, entries: rows.map(entryOf), problems };
  if (problems.length > 0 || !document_number || !document_date) return read;
  const lines = rows.map(({ line, values }) => ({ ...(values as Values), line }));
  return {
    ...read,
    stated: { document_type: type === 'DORJ' ? type : 'Invoice', document_number, document_date, lines },
  };
}

/** The rows that share a number are one document, wherever they stand. */
export async function readCsvBatch(type: DocumentFileType, options: ImportOptions): Promise<ReadBatch> {
  const file = await readRows<Values>(
    {},
    { fields: batchFields(type), rules, leavesOutTotals: true },
    options,
  );
  if (file.total === 0) refuse('The file has a header, but no rows beneath it');
  if (file.total > limits.smallImportRows)
    refuse(`A batch has at most ${formatCount(limits.smallImportRows, ['line', 'lines'])}`);
  const columnOf = (key: string): string | null => headerOf(file, key);
  const missing = file.fields
    .filter(({ required, column }) => required && column === null)
    .map(({ label }) => label);
  if (missing.length > 0)
    refuse(`The file has no column for ${missing.join(', ')}. Use the template's headers`);

  const rows = [...file.rows, ...file.badRows].sort((a, b) => a.line - b.line);
  const problems = file.problems.map(({ column, ...problem }) => ({ ...problem, column_name: column }));
  // A row without a number may belong to the document above or below it, which would be taken short of a line.
  for (const [at, { line, values }] of rows.entries()) {
    for (const neighbour of values.document_number ? [] : [rows[at - 1], rows[at + 1]]) {
      if (neighbour?.values.document_number)
        problems.push({
          line: neighbour.line,
          column_name: null,
          message: `Line ${line} has no number that can be read, and may be part of this document`,
        });
    }
  }
  const groups = groupBy(
    rows,
    ({ line, values }) => values.document_number?.toLowerCase().replaceAll(' ', '') ?? line,
  );
  if (groups.length > limits.batchDocuments) refuse(`A batch has at most ${limits.batchDocuments} documents`);

  const unread = unreadHeaders(file);
  return {
    columnOf,
    doubts: [...file.doubts],
    notices: [
      ...file.notices,
      ...(unread.length > 0 ? [`These columns were not read: ${unread.join(', ')}`] : []),
    ],
    documents: groups.map((group) => {
      const lines = new Set(group.map(({ line }) => line));
      return documentOf(
        type,
        group,
        problems.filter(({ line }) => lines.has(line)),
        columnOf('document_date'),
      );
    }),
  };
}
