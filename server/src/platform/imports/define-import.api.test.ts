import { equals, importMessages, type ImportOptions, PROGRESS_TYPE } from '@precinct/shared-api';
import { propertiesApi } from '@precinct/shared-api/contracts';
import { importLogsApi } from '@precinct/shared-api/platform';
import iconv from 'iconv-lite';
import { addContract, csvFile, fingerprintOf, refusal, usePrecinct } from '../../testing';

const api = usePrecinct();
const admin = api.as('admin');
const { run, template } = propertiesApi.import;
let contract_id: number;

beforeEach(async () => {
  contract_id = (await addContract(api)).id;
});

const inputOf = (content: string | Buffer, options?: Partial<ImportOptions>) => ({
  contract_id,
  file_import: csvFile(content),
  ...options,
});
const importFile = (...file: Parameters<typeof inputOf>) => admin.call(run, inputOf(...file));
const stored = async () => (await admin.call(propertiesApi.list, { contract_id })).items;
const logs = async () =>
  (await admin.call(importLogsApi.list, { filter: { contract_id: equals(contract_id) } })).items;

const DATES = 'Name,Managed from\nA,03/04/2026\nB,31/04/2026\nC,25/04/2026';
const BAD_DATE = {
  line: 3,
  column: 'Managed from',
  message: expect.stringContaining('"31/04/2026" is not a real date'),
};

describe('worked examples', () => {
  test('Import: a byte-order mark, CRLF, code 007 and the name 电梯 give one row, intact', async () => {
    expect(await importFile('\ufeffCode,Name\r\n007,电梯\r\n')).toMatchObject({ total: 1, created: 1 });
    expect(await stored()).toMatchObject([{ code: '007', name: '电梯' }]);
  });

  test('Import: 03/04/2026 and 25/04/2026 are 3 and 25 April, and 31/04/2026 is reported with its line', async () => {
    expect(await importFile(DATES, { skip_bad_rows: true })).toMatchObject({
      created: 2,
      rejected: 1,
      problems: [BAD_DATE],
    });
    expect(await stored()).toMatchObject([
      { effective_date: '2026-04-03' },
      { effective_date: '2026-04-25' },
    ]);
    expect(await logs()).toMatchObject([
      { status: 'Partly Imported', total: 3, created: 2, rejected: 1, user_name: 'Alicia Goh' },
    ]);
  });
});

describe('a run', () => {
  test('as a preview shows what would happen, and saves and logs nothing', async () => {
    const before = await fingerprintOf(api.db);
    const preview = await importFile(DATES, { dry_run: true });
    expect(preview).toMatchObject({ created: 2, rejected: 1, problems: [BAD_DATE], import_log_id: null });
    expect(preview.preview[0]).toEqual({ line: 2, values: { name: 'A', effective_date: '03-Apr-2026' } });
    expect(await fingerprintOf(api.db)).toEqual(before);
    expect(await logs()).toEqual([]);
  });

  test('is all or nothing, and its log lists the problems', async () => {
    expect(await admin.fail(run, inputOf(DATES))).toEqual(
      refusal(422, 'because of 1 bad row. Line 3, Managed from'),
    );
    expect(await stored()).toEqual([]);
    const [log] = await logs();
    expect(log).toMatchObject({
      status: 'Refused',
      file_name: 'properties.csv',
      total: 3,
      created: 0,
      rejected: 1,
    });
    expect(await admin.call(importLogsApi.problems, { import_log_id: log!.id })).toMatchObject({
      total: 1,
      items: [BAD_DATE],
    });
  });

  test('takes corrections to the column matching', async () => {
    const file = 'Premises,Ref,Rent\nShop,01,100';
    const { fields } = await importFile(file, { dry_run: true });
    expect(fields.filter(({ column }) => column !== null)).toMatchObject([
      { key: 'monthly_rent', column: 2 },
    ]);
    expect(await admin.fail(run, inputOf(file, { mapping: { name: 3 } }))).toEqual(
      refusal(422, 'no column 4', 'mapping'),
    );
    await importFile(file, { mapping: { name: 0, code: 1, monthly_rent: null } });
    expect(await stored()).toMatchObject([{ name: 'Shop', code: '01', monthly_rent: null }]);
  });

  test('adds nothing when repeated, also at the same moment', async () => {
    const file = 'Block,Street,Town,Rent\n1,Beach Rd,North,10.5\n2,Beach Rd,North,0\n2,Beach Rd,North,0';
    const results = await Promise.all([importFile(file), importFile(file)]);
    expect(results.map(({ created, updated, unchanged }) => [created, updated, unchanged]).sort()).toEqual([
      [0, 0, 3],
      [2, 0, 1],
    ]);
    expect((await stored()).map(({ root_path, type }) => [root_path, type])).toEqual([
      ['North', 'Zone'],
      ['North > Blk 1 Beach Rd', 'Block'],
      ['North > Blk 2 Beach Rd', 'Block'],
    ]);
  });

  test('updates by code, and leaves alone what is blank', async () => {
    await importFile('Code,Name,Floors,Rent\n01,Shop,2,100');
    expect(await importFile('Code,Name,Floors,Rent\n01,Bakery,,120')).toMatchObject({
      created: 0,
      updated: 1,
    });
    expect(await stored()).toMatchObject([{ name: 'Bakery', floors: 2, monthly_rent: '120.00' }]);
  });

  test('can rename a parent and its child, and add beneath both, in one file', async () => {
    await importFile('Code,Name,Part of\nZ,North,\nB,Blk 1,North');
    const file = 'Code,Name,Part of\nZ,South,\nB,Blk 9,North\nR,Roof,North > Blk 9\nS,Shed,South';
    expect(await importFile(file)).toMatchObject({ created: 2, updated: 2 });
    expect((await stored()).map(({ root_path }) => root_path)).toEqual([
      'South',
      'South > Blk 9',
      'South > Blk 9 > Roof',
      'South > Shed',
    ]);
  });

  test('follows a zone that was renamed throughout the file, but moves nothing', async () => {
    const file = 'Code,Name,Part of\nZ,North,\nB,Blk 1,North\n,Roof,North > Blk 1';
    await importFile(file);
    expect(await importFile(file.replaceAll('North', 'South'))).toMatchObject({
      created: 0,
      updated: 1,
      unchanged: 2,
    });
    expect(await admin.fail(run, inputOf('Code,Part of\nB,East'))).toEqual(
      refusal(422, 'does not move a property'),
    );
    expect((await stored()).map(({ root_path }) => root_path)).toEqual([
      'South',
      'South > Blk 1',
      'South > Blk 1 > Roof',
    ]);
  });

  test("applies the form's rules, and reports clashes between rows", async () => {
    const file = 'Code,Name,Floors,Rent\n1,A,2.5,\n2,B,,-5\n3,C,,1.005\n4,D,,\n4,E,,\n5,F,1,2,3';
    const { problems, created } = await importFile(file, { dry_run: true, decimal_mark: 'point' });
    expect(created).toBe(1);
    expect(problems.map(({ line, column }) => [line, column])).toEqual([
      [2, 'Floors'],
      [3, 'Rent'],
      [4, 'Rent'],
      [6, null],
      [7, null],
    ]);
  });

  test.each([
    ['list.xlsx', 'Name\nA', importMessages.notCsv],
    ['renamed.csv', 'PK\x03\x04', 'This is a workbook'],
    ['empty.csv', '', 'The file is empty'],
    ['open.csv', 'Name,Code\nA,1\n"B,2\nC,3', 'Line 3 opens a quotation mark'],
  ])('refuses %s', async (name, content, words) => {
    expect(await admin.fail(run, { contract_id, file_import: csvFile(content, name) })).toEqual(
      refusal(422, words),
    );
  });

  test('starts from a template whose every column is matched', async () => {
    const header = await admin.download(template, { contract_id });
    expect(await admin.fail(run, inputOf(header))).toEqual(refusal(422, 'no rows beneath it'));
    const { fields } = await importFile(`${header}Shop,01`, { dry_run: true });
    expect(fields.map(({ column }) => column)).toEqual(fields.map((_, index) => index));
  });

  test('sends progress lines before its answer, or its refusal, to a caller who asks', async () => {
    const linesOf = async (file: string) => {
      const { body } = await admin.send(run, inputOf(file), { headers: { accept: PROGRESS_TYPE } });
      return body
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    };
    expect(await linesOf('Name\nX\nY')).toMatchObject([
      { progress: { step: 'Checking rows', done: 0, total: 2 } },
      { progress: { step: 'Saving properties', done: 2, total: 2 } },
      { data: { created: 2 } },
    ]);
    expect((await linesOf(DATES)).at(-1)).toMatchObject({
      status: 422,
      error: { message: expect.stringContaining('Line 3') },
    });
  });
});

describe('a file as people save it gives the same rows', () => {
  const header = 'Code,Name,Monthly rent,Managed from';
  const clean = `${header}\n007,Café,1200.50,2026-04-03\n010,Tom’s,80.00,2026-04-25\n`;
  const withCells = (rents: string[], dates: string[]) =>
    `${header}\n007,Café,${rents[0]},${dates[0]}\n010,Tom’s,${rents[1]},${dates[1]}`;
  const withDates = (...dates: string[]) => withCells(['1200.5', '80'], dates);

  test.each<[string, string | Buffer]>([
    ['clean', clean],
    ['a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16 with tabs', iconv.encode(`\ufeff${clean.replaceAll(',', '\t')}`, 'utf-16le')],
    ['big-endian UTF-16 without a mark', iconv.encode(clean, 'utf-16be')],
    ['Windows-1252', iconv.encode(clean, 'windows-1252')],
    [
      'semicolons and decimal commas',
      clean.replaceAll(',', ';').replace('1200.50', '1.200,50').replace('80.00', '80,00'),
    ],
    ['tabs', clean.replaceAll(',', '\t')],
    ['title rows', `Property list,,,\nPrinted 1 April, by Priya\n\n${clean}`],
    ['blank rows', clean.replaceAll('\n', '\n,,,\n\n')],
    ['header case and spacing', clean.replace(header, ' CODE , name,Monthly_Rent ($),managed  FROM')],
    ['currency', withCells(['"$1,200.50"', 'S$ 80'], ['2026-04-03', '2026-04-25'])],
    ['codes guarded for Excel', clean.replace('007', '="007"').replace('010', "'010")],
    ['day-first dates', withDates('3/4/26', '25.04.2026')],
    ['month names', withDates('03-Apr-2026', '"April 25, 2026"')],
    ['dates with times, and serial numbers', withDates('2026-04-03 00:00:00', '46137')],
  ])('%s', async (_form, content) => {
    expect(await importFile(content)).toMatchObject({ total: 2, created: 2 });
    expect(await stored()).toMatchObject([
      { code: '007', name: 'Café', monthly_rent: '1200.50', effective_date: '2026-04-03' },
      { code: '010', name: 'Tom’s', monthly_rent: '80.00', effective_date: '2026-04-25' },
    ]);
  });

  test('month-first dates, once the user has said so', async () => {
    const file = withDates('04/03/2026', '04/25/2026');
    expect(await admin.fail(run, inputOf(file, { skip_bad_rows: true }))).toEqual(
      refusal(422, 'Choose the date order'),
    );
    await importFile(file, { date_order: 'month-first' });
    expect(await stored()).toMatchObject([
      { effective_date: '2026-04-03' },
      { effective_date: '2026-04-25' },
    ]);
  });
});
