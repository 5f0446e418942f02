import { limits } from '@precinct/shared-api';
import { extensionOf } from '@precinct/shared-api/platform';
import { ApiError, refuse } from '../errors';
import { cleanCell, plainWords } from './import-field';
import { type Attributes, walkXml } from './walk-xml';
import { isCellText, openWorkbook, type Workbook } from './workbook-parts';

const LAST_LINE = 1_048_576;

export interface SheetRow {
  line: number;
  /** By its header, whatever the case and spacing. A blank cell, like one that says n/a, gives nothing. */
  cell: (header: string) => string | undefined;
}

function textOf(
  { strings, showsDate, epoch }: Workbook,
  { t: type = 'n', s: style = '0' }: Attributes,
  value: string,
): string {
  if (value === '' || type === 'e') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return String(value === '1');
  if (type !== 'n') return value;
  if (!showsDate[Number(style)]) return String(Number(value));
  return new Date(Math.round((Number(value) - epoch) * 86_400) * 1_000).toJSON()?.slice(0, 19) ?? '';
}

/** Excel writes a character that XML cannot hold as `_x000D_`. */
const unescaped = (text: string): string =>
  text
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll('\0', '')
    .toWellFormed();

/** Of an address such as AB12. A is 1. */
const columnOf = (address = ''): number =>
  [...(/^[A-Z]{1,3}/.exec(address)?.[0] ?? '')].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  );

/** Keeps only the filled cells beneath a header, so a sheet costs what it holds and not what it spans. */
async function rowsOf(
  workbook: Workbook,
  sheet: string,
  content: Buffer,
  spend: (text: string) => string,
): Promise<SheetRow[]> {
  const [places, headers] = [new Map<number, number>(), new Map<string, number>()];
  const rows: SheetRow[] = [];
  let [line, column, value] = [0, 0, ''];
  let cell: Attributes = {};
  let cells: string[] = [];

  function keepCell(): void {
    const place = places.get(column);
    if (line > 1 && place === undefined) return;
    const text = cleanCell(unescaped(spend(textOf(workbook, cell, value))));
    if (text === '' || text.toLowerCase() === 'n/a') return;
    if (place !== undefined) return void (cells[place] = text);
    if (places.size >= limits.importColumns)
      refuse(`The sheet ${sheet} has more than ${limits.importColumns} columns`);
    headers.set(plainWords(text), places.size);
    places.set(column, places.size);
  }

  function keepRow(own: string[]): void {
    if (rows.push({ line, cell: (header) => own[headers.get(plainWords(header)) ?? -1] }) > limits.importRows)
      refuse(`The sheet ${sheet} has more than ${limits.importRows.toLocaleString('en')} rows`);
  }

  await walkXml(content, {
    open(name, attributes) {
      if (name === 'c') [cell, column, value] = [attributes, columnOf(attributes.r) || column + 1, ''];
      if (name !== 'row') return;
      [line, column, cells] = [Number(attributes.r ?? line + 1), 0, []];
      if (!Number.isInteger(line) || line < 1 || line > LAST_LINE) throw new Error('No sheet has this row');
    },
    close(name, text, parent) {
      if (name === 'v' || isCellText(name, parent)) value += text;
      if (name === 'c') keepCell();
      if (name === 'row' && cells.length > 0) keepRow(cells);
    },
  });
  return rows;
}

/** The rows of these sheets of an Excel workbook. Each has its header in the first row, and one that is missing has none. */
export async function readWorkbook<Name extends string>(
  file: File,
  names: readonly Name[],
): Promise<Record<Name, SheetRow[]>> {
  if (extensionOf(file.name) !== 'xlsx') refuse('File format is incorrect. Please select a .xlsx file!');
  // Any number of cells can refer to one long text.
  let characters = 0;
  const spend = (text: string): string =>
    (characters += text.length) > limits.workbookBytes
      ? refuse(`The workbook is larger than ${limits.workbookBytes / 2 ** 20} MB when unpacked`)
      : text;
  try {
    const workbook = await openWorkbook(Buffer.from(await file.arrayBuffer()));
    const sheets = {} as Record<Name, SheetRow[]>;
    for (const name of names) {
      const { content } = workbook.sheets.find((one) => plainWords(one.name) === plainWords(name)) ?? {};
      sheets[name] = content ? await rowsOf(workbook, name, content, spend) : [];
    }
    return sheets;
  } catch (error) {
    if (error instanceof ApiError) throw error;
    return refuse('This file is damaged, or is not an Excel workbook. Save it again as .xlsx');
  }
}
