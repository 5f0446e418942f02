import {
  checklistTemplatesApi,
  customFieldsApi,
  equipmentApi,
  equipmentStructureApi,
  programmesApi,
  propertiesApi,
} from '@precinct/shared-api/contracts';
import { addContract, csvFile, fingerprintOf, refusal, usePrecinct } from '../../../../testing';
import { cobieFile } from '../../../../testing/cobie-file';

const api = usePrecinct();
const admin = () => api.as('admin');
let contract_id: number;

beforeEach(async () => void (contract_id = (await addContract(api)).id));

const run = (lines: string[], more?: object) =>
  admin().call(equipmentApi.import.run, { contract_id, file_import: csvFile(lines.join('\n')), ...more });
const assets = async () => (await admin().call(equipmentApi.list, { contract_id })).items;
const places = async () =>
  (await admin().call(propertiesApi.list, { contract_id })).items.map(({ root_path }) => root_path).sort();

describe('an asset register', () => {
  const register = [
    'Device number,Status,BIN,House number,Street,Borough,Device type,Manufacturer',
    'L1,ACTIVE,100,5,Elm St,North,Passenger,Altiro',
    'L2,Dismantled,100,5,Elm St,North,Passenger,ALTIRO',
    'L3,Audited,200,5,Elm St,North,Freight,',
  ];

  test('brings its buildings, types and brands, and adds nothing the second time', async () => {
    const { created, notices } = await run(register);
    expect([created, notices]).toEqual([3, expect.arrayContaining([expect.stringContaining('"Audited"')])]);
    expect((await assets()).map((one) => [one.name, one.status, one.root_path, one.brand])).toEqual([
      ['Passenger L1', 'Active', 'North > 5 Elm St', 'Altiro'],
      ['Passenger L2', 'Retired', 'North > 5 Elm St', 'Altiro'],
      ['Freight L3', 'Active', 'North > 5 Elm St (200)', null],
    ]);
    expect(await run(register)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
    expect(await places()).toHaveLength(3);
  });

  test('changes only what its cells give, and the history says so', async () => {
    await run(register);
    expect(await run(['Tag,Location,Serial no.', 'l1,200,', 'L2,,S-2'])).toMatchObject({ updated: 2 });
    expect(await assets()).toMatchObject([
      { property_name: '5 Elm St (200)', brand: 'Altiro' },
      { serial_number: 'S-2', status: 'Retired' },
      {},
    ]);
    const { items } = await admin().call(equipmentApi.histories, { contract_id, limit: 2 });
    expect(items.map(({ action }) => action)).toEqual(['Edited', 'Moved']);
  });

  test('leaves nothing behind for a row that is skipped', async () => {
    const lines = [
      'Tag,Type,Location,Installed,Warranty ends',
      'A,Fan,Annex > Store,,',
      'B,Typo,Nowhere,2026-02-01,2025-02-01',
    ];
    expect(await run(lines, { skip_bad_rows: true })).toMatchObject({
      created: 1,
      problems: [{ line: 3, column: 'Warranty ends' }],
    });
    expect(await places()).toEqual(['Annex', 'Annex > Store']);
    expect((await admin().call(equipmentStructureApi.list, { contract_id })).total).toBe(1);
  });

  test('does not guess between two places with one name', async () => {
    contract_id = api.ids.contract.harbour;
    const { problems } = await run(['Tag,Type,Location', 'A,Switchboard,Pump room'], { dry_run: true });
    expect(problems).toMatchObject([{ message: expect.stringContaining('More than one location') }]);
  });

  test('that was exported, with its custom fields, changes nothing', async () => {
    for (contract_id of [api.ids.contract.harbour, api.ids.contract.lifts]) {
      const file = await admin().download(equipmentApi.export, { contract_id });
      expect(await run([file.toString()])).toMatchObject({ created: 0, updated: 0, rejected: 0 });
    }
  });
});

describe('a COBie workbook', () => {
  const hand = async (more?: Parameters<typeof cobieFile>[0], options?: object) =>
    admin().call(equipmentApi.importCobie, { contract_id, file_import: await cobieFile(more), ...options });

  test('gives locations, types, brands, equipment, checklists and programmes, once', async () => {
    const { parts } = await hand();
    expect(parts.map(({ name, created }) => `${created} ${name}`).join()).toBe(
      '1 Buildings,2 Floors,3 Spaces,2 Types,1 Brands,2 Components,2 Checklists,2 Programmes',
    );
    const [door, fan] = await assets();
    expect(fan).toMatchObject({
      root_path: 'Annex > Roof > R1',
      equipment_group_path: 'Fans > Fan A',
      brand: 'Breeze Fans',
      warranty_end: '2026-02-28',
    });
    expect(await admin().call(equipmentApi.get, door)).toMatchObject({
      warranty_end: null,
      served_locations: [{ root_path: 'Annex > Level 1 > 102' }],
    });

    const [ease, service] = (await admin().call(programmesApi.list, { contract_id })).items;
    expect([ease, service]).toMatchObject([
      { recurring_mode: null },
      { recurring_mode: 'Every 2 months', duration_minutes: 60, subject_count: 1 },
    ]);
    const { groups } = await admin().call(checklistTemplatesApi.get, { id: service!.checklist_template_id! });
    expect(groups[0]!.entries.map(({ label }) => label)).toEqual(['Clean the blades', 'Check the belt']);

    expect((await hand()).parts.filter(({ created, updated }) => created + updated > 0)).toEqual([]);
  });

  test('names the sheet and line of a bad row, and a preview saves nothing', async () => {
    const before = await fingerprintOf(api.db);
    const { problems } = await hand(
      { Component: ['Fan-2|Fan A|999'], Space: ['B1|Basement'] },
      { dry_run: true },
    );
    expect(problems.map(({ line, column }) => `${column} ${line}`)).toEqual([
      'Space: FloorName 5',
      'Component: Space 4',
    ]);
    expect(await fingerprintOf(api.db)).toEqual(before);
  });

  test.each([
    [csvFile('Name', 'annex.csv'), 'select a .xlsx file'],
    [csvFile('Name', 'annex.xlsx'), 'damaged'],
  ])('must be a workbook', async (file_import, words) => {
    expect(await admin().fail(equipmentApi.importCobie, { contract_id, file_import })).toEqual(
      refusal(422, words),
    );
  });
});

test.each([['Type,Field,Kind'], ['Equipment type,Field,Type']])(
  'custom fields are read from the columns %s',
  async (header) => {
    await admin().call(equipmentStructureApi.create, { contract_id, name: 'Pump' });
    await admin().call(customFieldsApi.import.run, {
      contract_id,
      file_import: csvFile(`${header}\nPump,Flow,Number`),
    });
    expect((await admin().call(customFieldsApi.list, { contract_id })).items).toMatchObject([
      { equipment_group: 'Pump', label: 'Flow', kind: 'Number' },
    ]);
  },
);

test('common words for a kind of custom field are understood, and others are refused', async () => {
  await admin().call(equipmentStructureApi.create, { contract_id, name: 'Pump' });
  const lines = [
    'Type,Field,Kind,Choices',
    'Pump,Tested,Boolean,',
    'Pump,Seal,dropdown,A; B',
    'Pump,Odd,Blob,',
  ];
  const file_import = csvFile(lines.join('\n'));
  expect(
    await admin().call(customFieldsApi.import.run, { contract_id, file_import, skip_bad_rows: true }),
  ).toMatchObject({ created: 2, rejected: 1 });
  const { items } = await admin().call(customFieldsApi.list, { contract_id });
  expect(items.map(({ kind }) => kind)).toEqual(['Yes/No', 'Choice']);
});

test.each(['Tag', 'status', 'Serial No'])('a custom field cannot be named %s', async (label) => {
  const { id } = await admin().call(equipmentStructureApi.create, { contract_id, name: 'Pump' });
  expect(await admin().fail(customFieldsApi.create, { equipment_group_id: id, label, kind: 'Text' })).toEqual(
    refusal(422, 'Every asset has', 'label'),
  );
});
