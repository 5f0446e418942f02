import { posix } from 'node:path';
import { limits } from '@precinct/shared-api';
import { readZip } from './read-zip';
import { walkXml } from './walk-xml';

const MAX_PARTS = 10_000;
/** Days from a workbook's day 0 to 1970, by whether it counts from 1900 or from 1904. */
const [FROM_1900, FROM_1904] = [25_569, 24_107];

/** What a sheet's cells refer to. */
export interface Workbook {
  sheets: { name: string; content: Buffer | undefined }[];
  strings: string[];
  /** By a cell's style. */
  showsDate: boolean[];
  epoch: number;
}

const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);

/** By its letters, outside quotation marks and brackets. */
const isDateCode = (code: string): boolean =>
  /[dmyhs]/i.test(code.slice(0, 255).replace(/\[[^\]]*\]|"[^"]*"|[\\_*]./g, ''));

async function dateStyles(content: Buffer): Promise<boolean[]> {
  const custom = new Map<number, boolean>();
  const formats: number[] = [];
  let section = '';
  await walkXml(content, {
    open(name, { numFmtId, formatCode = '' }) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) section = name;
      if (name === 'numFmt' && section === 'numFmts') custom.set(Number(numFmtId), isDateCode(formatCode));
      if (name === 'xf' && section === 'cellXfs') formats.push(Number(numFmtId));
    },
  });
  return formats.map((id) => custom.get(id) ?? isBuiltInDate(id));
}

/** Text that `rPh` holds only says how to pronounce the rest. */
export const isCellText = (name: string, parent: string | undefined): boolean =>
  name === 't' && parent !== 'rPh';

async function sharedStrings(content: Buffer): Promise<string[]> {
  const strings: string[] = [];
  let whole = '';
  await walkXml(content, {
    close(name, text, parent) {
      if (isCellText(name, parent)) whole += text;
      if (name !== 'si') return;
      strings.push(whole);
      whole = '';
    },
  });
  return strings;
}

/** Any error other than a refusal means that the file is damaged. */
export async function openWorkbook(bytes: Buffer): Promise<Workbook> {
  const parts = await readZip(bytes, { noun: 'The workbook', bytes: limits.workbookBytes, files: MAX_PARTS });
  const byPath = new Map(parts.map(({ path, content }) => [`/${path}`, content]));
  const part = (path: string): Buffer | undefined => byPath.get(posix.resolve('/xl', path));

  const targets = new Map<string | undefined, string>();
  await walkXml(part('_rels/workbook.xml.rels') ?? Buffer.alloc(0), {
    open: (_name, { Id, Target = '' }) => targets.set(Id, Target),
  });
  const sheets: Workbook['sheets'] = [];
  let epoch = FROM_1900;
  await walkXml(part('workbook.xml') ?? Buffer.alloc(0), {
    open(name, attributes) {
      if (name === 'workbookPr' && ['1', 'true'].includes(attributes.date1904 ?? '')) epoch = FROM_1904;
      if (name !== 'sheet') return;
      const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      if (sheets.push({ name: attributes.name ?? '', content: part(targets.get(id) ?? '') }) > MAX_PARTS)
        throw new Error('The workbook has too many sheets');
    },
  });
  const [strings, styles] = [part('sharedStrings.xml'), part('styles.xml')];
  return {
    sheets,
    epoch,
    strings: strings ? await sharedStrings(strings) : [],
    showsDate: styles ? await dateStyles(styles) : [],
  };
}
