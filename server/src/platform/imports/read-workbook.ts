import { limits } from '@precinct/shared-api';
import { extensionOf } from '@precinct/shared-api/platform';
import ExcelJS from 'exceljs';
import { zipSync } from 'fflate';
import { ApiError, refuse } from '../errors';
import { cleanCell, plainWords } from './import-field';
import { readZip } from './read-zip';

const MAX_PARTS = 10_000;

export interface SheetRow {
  line: number;
  /** By its header, whatever the case and spacing. A blank cell, like one that says n/a, gives nothing. */
  cell: (header: string) => string | undefined;
}

/** Unpacked here first, within the limit, so that a small file cannot fill the memory. */
async function withinLimit(bytes: Buffer): Promise<Uint8Array> {
  const parts = await readZip(bytes, { noun: 'The workbook', bytes: limits.workbookBytes, files: MAX_PARTS });
  return zipSync(Object.fromEntries(parts.map(({ path, content }) => [path, content])), { level: 0 });
}

function textOf(value: ExcelJS.CellValue): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 19);
  if (typeof value !== 'object') return String(value);
  if ('richText' in value) return value.richText.map(({ text }) => text).join('');
  if ('text' in value) return textOf(value.text);
  return 'result' in value ? textOf(value.result) : '';
}

function rowsOf(sheet: ExcelJS.Worksheet): SheetRow[] {
  if (sheet.actualRowCount > limits.importRows)
    refuse(`The sheet ${sheet.name} has more than ${limits.importRows.toLocaleString('en')} rows`);
  const columns = new Map<string, number>();
  sheet.getRow(1).eachCell(({ value }, column) => columns.set(plainWords(textOf(value)), column));
  const rows: SheetRow[] = [];
  sheet.eachRow((row, line) => {
    const cell = (header: string): string | undefined => {
      const column = columns.get(plainWords(header));
      const text = column
        ? cleanCell(textOf(row.getCell(column).value).replaceAll('\0', '').toWellFormed())
        : '';
      return text === '' || text.toLowerCase() === 'n/a' ? undefined : text;
    };
    if (line > 1 && [...columns.keys()].some(cell)) rows.push({ line, cell });
  });
  return rows;
}

/** Finds an Excel workbook's sheets by name. Each has its header in the first row. */
export async function readWorkbook(file: File): Promise<(sheet: string) => SheetRow[] | undefined> {
  if (extensionOf(file.name) !== 'xlsx') refuse('File format is incorrect. Please select a .xlsx file!');
  const workbook = new ExcelJS.Workbook();
  try {
    const bytes = await withinLimit(Buffer.from(await file.arrayBuffer()));
    // A rule that covers whole columns would otherwise be expanded cell by cell.
    const ignoreNodes = [
      'dataValidations',
      'conditionalFormatting',
      'mergeCells',
      'drawing',
      'picture',
      'tableParts',
    ];
    await workbook.xlsx.load(Buffer.from(bytes) as unknown as ExcelJS.Buffer, { ignoreNodes });
  } catch (error) {
    if (error instanceof ApiError) throw error;
    refuse('This file is damaged, or is not an Excel workbook. Save it again as .xlsx');
  }
  return (name) => {
    const sheet = workbook.worksheets.find((one) => plainWords(one.name) === plainWords(name));
    return sheet && rowsOf(sheet);
  };
}
