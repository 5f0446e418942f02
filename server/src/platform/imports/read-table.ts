import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { limits } from '@precinct/shared-api';
import { CsvError, parse } from 'csv-parse';
import { refuse } from '../errors';
import { decodeText } from './decode-text';

const DELIMITERS = [',', ';', '\t', '|'];
/** The header is looked for among this many records. */
const SAMPLE = 50;
const PIECE_BYTES = 65_536;
const SAMPLE_BLANKS = 1_000;
const EMPTY = new Set([...DELIMITERS, ' ', '\r', '\n']);
const ROW_LIMIT = `A row holds at most ${limits.rowCharacters.toLocaleString('en')} characters`;
const TOO_MANY_BLANKS = `The file has more than ${limits.importRows.toLocaleString('en')} empty rows between its others. Remove them`;

export interface TableRow {
  /** Where the row starts in the file, counted as an editor does. */
  line: number;
  cells: string[];
}

export interface Table {
  headers: string[];
  rows: TableRow[];
  delimiter: string;
  notices: string[];
}

const filled = ({ cells }: TableRow): number => cells.filter((cell) => cell.trim() !== '').length;

/** A spreadsheet that was formatted to its last row writes a million empty ones. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && EMPTY.has(text.charAt(end - 1))) end -= 1;
  const restOfLine = text.slice(end).search(/[\r\n]/);
  return restOfLine < 0 ? text : text.slice(0, end + restOfLine);
}

/** The parser's own limit counts what the cells hold, and would let through any number of empty ones. */
function checkLineLengths(text: string): void {
  let line = 1;
  for (const [whole] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (whole.length > limits.rowCharacters) refuse(`Line ${line} is too long. ${ROW_LIMIT}`);
    if ((line += 1) > limits.csvLines)
      refuse(`The file has more than ${limits.csvLines.toLocaleString('en')} lines. Split it`);
  }
}

/** Other requests are served between them. */
async function* piecesOf(text: string): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    if (at > 0) await setImmediate();
    yield bytes.subarray(at, at + PIECE_BYTES);
  }
}

async function parseRows(
  text: string,
  delimiter: string,
  maxRows: number,
): Promise<{ rows: TableRow[]; fault?: string }> {
  const rows: TableRow[] = [];
  const enough = new Error('enough rows');
  const maxBlank = Math.max(maxRows, SAMPLE_BLANKS);
  let [line, blank] = [1, 0];
  try {
    const parser = parse({
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      max_record_size: limits.rowCharacters,
      on_record(cells: string[]) {
        const row = { line, cells };
        line += 1 + cells.reduce((breaks, cell) => breaks + (cell.match(/\r\n|\r|\n/g)?.length ?? 0), 0);
        if (filled(row) > 0) rows.push(row);
        else blank += 1;
        if (rows.length >= maxRows || blank > maxBlank) throw enough;
        return null;
      },
    });
    await pipeline(piecesOf(text), parser.resume());
  } catch (error) {
    if (error === enough) return { rows, fault: blank > maxBlank ? TOO_MANY_BLANKS : undefined };
    if (!(error instanceof CsvError)) throw error;
    const isOpenQuote = error.code === 'CSV_QUOTE_NOT_CLOSED';
    return {
      rows,
      fault: `Line ${line} ${isOpenQuote ? 'opens a quotation mark that is never closed' : 'is too long, or opens a quotation mark that is never closed'}`,
    };
  }
  return { rows };
}

interface Layout {
  delimiter: string;
  headerIndex: number;
  /** Known headers count most. Failing those, the widest of the usual rows is the header. */
  score: number;
}

async function layoutWith(
  text: string,
  delimiter: string,
  isKnownHeader: (text: string) => boolean,
): Promise<Layout> {
  const { rows } = await parseRows(text, delimiter, SAMPLE);
  const usualWidth =
    rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
  const scores = rows.map((row) => {
    const known = new Set(row.cells.filter(isKnownHeader)).size;
    // A title is narrower than the table, and one word of it that is also a header does not make it one.
    const isTitle = usualWidth > 1 && filled(row) === 1;
    return isTitle ? 0 : known * 1000 + Math.min(filled(row), usualWidth);
  });
  const score = Math.max(0, ...scores);
  return { delimiter, headerIndex: Math.max(0, scores.indexOf(score)), score };
}

/** Finds the table in a CSV file: its encoding, its separator and its header, below any title rows. */
export async function readTable(
  bytes: Buffer,
  isKnownHeader: (text: string) => boolean = () => false,
): Promise<Table> {
  const decoded = decodeText(bytes);
  // Excel's own hint. It is blanked rather than cut, so that line numbers stay true.
  const hint = /^"?sep=(.)"?(?=[\r\n])/i.exec(decoded.text);
  const text = withoutEmptyEnd(decoded.text.slice(hint?.[0].length ?? 0));
  checkLineLengths(text);
  const layouts = await Promise.all(
    (hint?.[1] ? [hint[1]] : DELIMITERS).map((candidate) => layoutWith(text, candidate, isKnownHeader)),
  );
  const { delimiter, headerIndex } = layouts.reduce((best, layout) =>
    layout.score > best.score ? layout : best,
  );

  const { rows, fault } = await parseRows(text, delimiter, limits.importRows + SAMPLE + 1);
  if (fault) refuse(fault);
  const header = rows[headerIndex] ?? refuse('The file is empty');
  const headers = header.cells.map((cell) => cell.trim());
  if (headers.length > limits.importColumns) refuse(`The file has more than ${limits.importColumns} columns`);
  const repeatsHeader = ({ cells }: TableRow): boolean =>
    headers.every((name, index) => cells[index]?.trim() === name);
  const body = rows.slice(headerIndex + 1).filter((row) => !repeatsHeader(row));
  if (body.length > limits.importRows)
    refuse(`The file has more than ${limits.importRows.toLocaleString('en')} rows. Split it`);

  const notices = [
    decoded.isGuess &&
      'The file is not UTF-8, so it was read as Windows-1252. Check accented letters in the preview.',
    headerIndex > 0 && `The header was found on line ${header.line}. The text above it was left out.`,
  ];
  return { headers, rows: body, delimiter, notices: notices.filter((notice) => notice !== false) };
}
