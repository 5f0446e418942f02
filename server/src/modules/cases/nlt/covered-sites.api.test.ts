import { coveredSitesApi, nltPropertiesApi } from '@precinct/shared-api/cases';
import { contractsApi } from '@precinct/shared-api/contracts';
import { addCase, addContract, addProperty, csvFile, refusal, usePrecinct } from '../../../testing';

const api = usePrecinct();
const admin = api.as('admin');

const BUILDINGS = 'Postcode,Building no.,Street,Centre office,Serving cabinet\n018956,10,Bay Road,South,S-1';

async function newContract() {
  const contract_id = (await addContract(api)).id;
  await admin.call(contractsApi.setStatus, { id: contract_id, status: 'Active' });
  const input = (buildings: string, units?: string, options = {}) => ({
    ...{ contract_id, file_import: csvFile(buildings), ...options },
    file_units: units === undefined ? undefined : csvFile(units),
  });
  return {
    contract_id,
    input,
    run: (...files: Parameters<typeof input>) => admin.call(coveredSitesApi.import, input(...files)),
    sites: async () => (await admin.call(coveredSitesApi.list, { contract_id, sortColumn: 'id' })).items,
    paths: async (type?: 'All') =>
      (await admin.call(nltPropertiesApi.list, { contract_id, type })).items.map(
        ({ root_path }) => root_path,
      ),
  };
}

test('buildings and units become locations where a case can be logged', async () => {
  const { contract_id, run, sites, paths } = await newContract();
  expect(await run(BUILDINGS, 'Postal code,Unit no,OTC\n018956,#01-02,$182')).toMatchObject({
    total: 2,
    created: 2,
  });
  expect(await paths()).toEqual(['10 Bay Road']);
  expect(await paths('All')).toEqual(['10 Bay Road', '10 Bay Road > 10 Bay Road #01-02']);

  const [, unit] = await sites();
  expect(unit).toMatchObject({
    unit_number: '01-02',
    otc: '182.00',
    street_name: 'Bay Road',
    serving_cabinet: 'S-1',
  });
  await addCase(api, { contract_id, property_id: unit!.property_id });
  expect((await admin.call(nltPropertiesApi.list, { contract_id })).items).toMatchObject([
    { open_cases: 1, centre_office: 'South' },
  ]);
});

test('the same sites, as a spreadsheet saves them, change nothing', async () => {
  const { run } = await newContract();
  await run(BUILDINGS, 'Postcode,Unit,OTC\n018956,#01-02,182.50');
  expect(
    await run(BUILDINGS.replace('018956', '18956'), 'Postcode;Unit;OTC\nS018956;1-02;182,5'),
  ).toMatchObject({
    created: 0,
    unchanged: 2,
  });
});

test('a new address renames the locations, and blank cells keep their values', async () => {
  const { run, sites, paths } = await newContract();
  const units = 'Postcode,Unit\n018956,01-02';
  await run(BUILDINGS, units);
  await run('Postcode,Street,Centre office\n018956,Bayfront Road,', units);
  expect(await paths('All')).toEqual(['10 Bayfront Road', '10 Bayfront Road > 10 Bayfront Road #01-02']);
  expect((await sites())[0]).toMatchObject({ centre_office: 'South' });
});

test('a building that the tree has already is taken over, and keeps its name', async () => {
  const { contract_id, run, paths } = await newContract();
  await addProperty(api, { contract_id, name: 'Bay Tower', postal_code: '018956' });
  await run(BUILDINGS);
  expect(await paths('All')).toEqual(['Bay Tower']);
});

test('two postcodes at one address get different names', async () => {
  const { run, paths } = await newContract();
  await run(`${BUILDINGS}\n018957,10,Bay Road,South,S-1`);
  expect(await paths()).toEqual(['10 Bay Road', '10 Bay Road (018957)']);
});

test.each([
  ['999999,01-02', 'Line 2, Units file, Postcode: No building has the postcode 999999'],
  ['018956,02-Jan', 'Line 2, Units file, Unit: A spreadsheet has made a date'],
  ['018956,2026-01-02', 'A spreadsheet has made a date'],
  ['1895,01-02', 'A postcode has six digits'],
  ['', 'Units file: It has a header, but no rows'],
])('the unit %j stops both files', async (line, message) => {
  const { input, sites, paths } = await newContract();
  expect(await admin.fail(coveredSitesApi.import, input(BUILDINGS, `Postcode,Unit\n${line}`))).toEqual(
    refusal(422, message),
  );
  expect([await sites(), await paths('All')]).toEqual([[], []]);
});

test('a preview names the columns that it passes over, and saves nothing', async () => {
  const { run, sites } = await newContract();
  expect(
    await run('Postcode,Street,Splitter\n018956,Bay Road,4', undefined, { dry_run: true }),
  ).toMatchObject({
    created: 1,
    notices: ['Buildings file: These columns are not read: Splitter.'],
  });
  expect(await sites()).toEqual([]);
});

test("a building's units leave the coverage with it, and return to the same locations", async () => {
  const { run, sites } = await newContract();
  const units = 'Postcode,Unit\n018956,01-02';
  await run(BUILDINGS, units);
  const before = await sites();
  await admin.call(coveredSitesApi.delete, { ids: [before[0]!.id] });
  expect(await sites()).toEqual([]);
  await run(BUILDINGS, units);
  expect(await sites()).toMatchObject(before.map(({ property_id }) => ({ property_id })));
});
