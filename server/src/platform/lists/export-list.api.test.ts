import { datesBetween, equals, type ExportQuery, formatInstant } from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { contractsApi, propertiesApi } from '@precinct/shared-api/contracts';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { caseList } from '../../modules/cases/case-list';
import { addCase, addContract, addProperty, csvFile, refusal, usePrecinct } from '../../testing';
import { insertRecords } from '../records/write-records';

const api = usePrecinct();
const admin = api.as('admin');
let contract_id: number;

const csvRows = (file: Buffer) => parse(file, { bom: true });
const exported = (query: ExportQuery = {}) => admin.download(propertiesApi.export, { contract_id, ...query });

async function sheetRows(file: Buffer) {
  const book = await new excel.Workbook().xlsx.load(file as never);
  return book.worksheets[0]!.getSheetValues()
    .slice(1)
    .map((row) => Array.from(row as unknown[]).slice(1));
}

const FORMULAS = ['-2+3', '@SUM(A1)', '+65 6555', '=1+1'];

beforeAll(async () => {
  contract_id = (await addContract(api)).id;
  const zone = await addProperty(api, { contract_id, name: 'Zone "A", east; 电梯', type: 'Zone' });
  const details = {
    code: '007',
    postal_code: '018956',
    monthly_rent: '1200.50',
    effective_date: '2026-04-03',
    latitude: -1.283,
    longitude: 103.851,
    lettable: true,
  };
  await addProperty(api, {
    contract_id,
    parent_id: zone.id,
    name: 'Shop',
    street_name: 'Line 1\nLine 2',
    ...details,
  });
  for (const name of FORMULAS) await addProperty(api, { contract_id, name, type: 'Room' });
});

const shop = {
  filter: { name: equals('Shop') },
  columns: ['code', 'parent_path', 'monthly_rent', 'effective_date', 'latitude', 'lettable'],
};
const shopHeaders = ['Code', 'Part of', 'Monthly rent', 'Managed from', 'Latitude', 'Lettable'];
const rooms = { filter: { type: equals('Room') }, columns: ['name'], sortColumn: 'id' };

test('CSV has a byte-order mark, and the chosen columns of the filtered rows', async () => {
  const { rawPayload, headers } = await admin.send(propertiesApi.export, { contract_id, ...shop });
  expect([...rawPayload.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(headers['content-disposition']).toBe('attachment; filename="properties-2026-04-15.csv"');
  expect(csvRows(rawPayload)).toEqual([
    shopHeaders,
    ['007', 'Zone "A", east; 电梯', '1200.50', '03-Apr-2026', '-1.283', 'Yes'],
  ]);
});

test('XLSX keeps codes as text, and has real numbers and dates', async () => {
  expect(await sheetRows(await exported({ ...shop, format: 'xlsx' }))).toEqual([
    shopHeaders,
    ['007', 'Zone "A", east; 电梯', 1200.5, new Date('2026-04-03'), -1.283, 'Yes'],
  ]);
});

test('no cell runs as a formula', async () => {
  expect(csvRows(await exported(rooms)).flat()).toEqual(['Name', ...FORMULAS.map((text) => `'${text}`)]);
  expect((await sheetRows(await exported({ ...rooms, format: 'xlsx' }))).flat()).toEqual([
    'Name',
    ...FORMULAS,
  ]);
});

test('a column that the list does not show cannot be exported', async () => {
  expect(await admin.fail(propertiesApi.export, { contract_id, columns: ['lft'] })).toEqual(
    refusal(422, 'no column lft'),
  );
});

test('an export of no rows is its header', async () => {
  expect(csvRows(await exported({ filter: { name: equals('Nothing') }, columns: ['name'] }))).toEqual([
    ['Name'],
  ]);
});

test('importing an export changes nothing, and fills an empty contract with the same', async () => {
  const file = await exported();
  const file_import = csvFile(file);
  expect(await admin.call(propertiesApi.import.run, { contract_id, file_import })).toMatchObject({
    total: 6,
    unchanged: 6,
    created: 0,
    updated: 0,
  });

  const copy = { contract_id: (await addContract(api)).id };
  await admin.call(propertiesApi.import.run, { ...copy, file_import });
  expect((await admin.download(propertiesApi.export, copy)).toString()).toBe(file.toString());
});

test('every filtered row is exported in order, across batches', async () => {
  const { id } = await addContract(api);
  const names = Array.from({ length: 2_100 }, (_, index) => `Unit ${index + 1}`);
  await insertRecords(
    api.precinct.newContext(),
    'properties',
    names.map((name) => ({ contract_id: id, name, type: 'Unit' as const })),
  );
  await addProperty(api, { contract_id: id });
  await api.precinct.engine.upkeep();

  const query = {
    contract_id: id,
    filter: { type: equals('Unit') },
    columns: ['name'],
    sortColumn: 'name',
    sortDirection: 'desc' as const,
  };
  const expected = ['Name', ...names.toReversed()];
  expect(csvRows(await admin.download(propertiesApi.export, query)).flat()).toEqual(expected);
  expect(
    (await sheetRows(await admin.download(propertiesApi.export, { ...query, format: 'xlsx' }))).flat(),
  ).toEqual(expected);
});

async function isReportedOn(id: number, value: string) {
  const { total } = await admin.call(casesApi.list, {
    filter: { id: equals(id), reported_at: { type: 'date', function: '=', value } },
  });
  return total === 1;
}

test('worked example, Lists: a case at 2026-03-31T16:30Z is 01-Apr-2026 00:30 on screen, in the filter and in exports', async () => {
  const { id, reported_at, time_zone } = await addCase(api, { reported_at: '2026-03-31T16:30:00Z' });
  expect(formatInstant(reported_at, time_zone)).toBe('01-Apr-2026 00:30');
  expect([await isReportedOn(id, '2026-03-31'), await isReportedOn(id, '2026-04-01')]).toEqual([false, true]);

  const query = { filter: { id: equals(id) }, columns: ['reported_at'] };
  expect(csvRows(await admin.download(casesApi.export, query))).toEqual([
    ['Reported'],
    ['01-Apr-2026 00:30'],
  ]);
  const sheet = await sheetRows(await admin.download(casesApi.export, { ...query, format: 'xlsx' }));
  expect(sheet).toEqual([['Reported'], [new Date('2026-04-01T00:30Z')]]);
});

test.each([
  ['America/Los_Angeles', '2026-03-31', '31-Mar-2026 21:30'],
  ['Asia/Calcutta', '2026-04-01', '01-Apr-2026 10:00'],
])('a contract in %s has its own days', async (time_zone, day, shown) => {
  const contract = await addContract(api, { time_zone });
  await admin.call(contractsApi.setStatus, { id: contract.id, status: 'Active' });
  const place = {
    contract_id: contract.id,
    property_id: (await addProperty(api, { contract_id: contract.id })).id,
  };
  const { id } = await addCase(api, { ...place, reported_at: '2026-04-01T04:30:00Z' });
  expect(await isReportedOn(id, day)).toBe(true);
  expect(
    csvRows(
      await admin.download(casesApi.export, { filter: { id: equals(id) }, columns: ['reported_at'] }),
    )[1],
  ).toEqual([shown]);
});

test("a day is the contract's own, where contracts keep different times", async () => {
  const { id, contract_id } = await addCase(api, { reported_at: '2026-03-31T16:30:00Z' });
  await api.db
    .updateTable('contracts')
    .set({ time_zone: 'Europe/London' })
    .where('id', '=', contract_id)
    .execute();
  expect([await isReportedOn(id, '2026-03-31'), await isReportedOn(id, '2026-04-01')]).toEqual([true, false]);

  const on = (day: string) => ({
    label: day,
    filter: { id: equals(id), reported_at: datesBetween(day, day) },
  });
  const figures = await caseList.figures(await api.contextOf('admin'), {}, [
    on('2026-03-31'),
    on('2026-04-01'),
  ]);
  expect(figures.map(({ value }) => value)).toEqual(['1', '0']);
});
