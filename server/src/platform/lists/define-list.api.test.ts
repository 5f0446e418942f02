import { type Condition, equals, type Filter, type ListQuery } from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { contractLookups, contractsApi, propertiesApi } from '@precinct/shared-api/contracts';
import { columnSettingsApi } from '@precinct/shared-api/platform';
import { addCase, addContract, addOrder, addProperty, refusal, usePrecinct } from '../../testing';
import { updateRecord } from '../records/write-records';

const api = usePrecinct();
const admin = api.as('admin');
let contract_id: number;

async function namesOf(query: ListQuery, contract = contract_id) {
  const { items } = await admin.call(propertiesApi.list, { contract_id: contract, ...query });
  return items.map(({ name }) => name);
}

beforeAll(async () => {
  contract_id = (await addContract(api)).id;
  for (const details of [
    {
      name: 'Blk 10',
      floors: 10,
      monthly_rent: '1000.50',
      effective_date: '2026-04-01',
      lettable: true,
      code: '50%',
    },
    { name: 'Blk 2', floors: 2, monthly_rent: '99.99', effective_date: '2026-03-31', code: '500' },
    { name: 'annex', floors: 10, effective_date: '2026-04-02', type: 'Building' as const },
    { name: 'Blk 1', type: 'Car Park' as const },
  ]) {
    await addProperty(api, { contract_id, ...details });
  }
});

describe('sorting and paging', () => {
  test('names sort naturally: Blk 2 before Blk 10, whatever the case', async () => {
    expect(await namesOf({ sortColumn: 'name' })).toEqual(['annex', 'Blk 1', 'Blk 2', 'Blk 10']);
    expect(await namesOf({ sortColumn: 'name', sortDirection: 'desc' })).toEqual([
      'Blk 10',
      'Blk 2',
      'Blk 1',
      'annex',
    ]);
  });

  test("statuses and priorities sort like names, whatever the database's locale", async () => {
    const cases = (await admin.call(casesApi.list, { limit: 3 })).items.map(({ id }) => id);
    const given = [
      { status: 'PIC Acknowledged', priority_name: 'P10' },
      { status: 'Replied to EU (NFCR)', priority_name: 'p9' },
      { status: 'RWO Issued', priority_name: 'P2' },
    ] as const;
    for (const [at, values] of given.entries())
      await api.db.updateTable('cases').set(values).where('id', '=', cases[at]!).execute();
    const sorted = async (sortColumn: string) =>
      (await admin.call(casesApi.list, { sortColumn, limit: -1 })).items
        .map(({ id }) => cases.indexOf(id))
        .filter((at) => at >= 0);
    expect(await sorted('status')).toEqual([0, 1, 2]);
    expect(await sorted('priority_name')).toEqual([2, 1, 0]);
  });

  test('empty values come last both ways, and the id breaks ties', async () => {
    expect(await namesOf({ sortColumn: 'floors' })).toEqual(['Blk 2', 'Blk 10', 'annex', 'Blk 1']);
    expect(await namesOf({ sortColumn: 'floors', sortDirection: 'desc' })).toEqual([
      'annex',
      'Blk 10',
      'Blk 2',
      'Blk 1',
    ]);
  });

  test('pages over equal values hold each row once, with the exact total', async () => {
    const all = await admin.call(casesApi.list, { sortColumn: 'contract_name', limit: -1 });
    const count = (await api.db.selectFrom('cases').select('id').execute()).length;
    const pages = await Promise.all(
      [1, 2, 3, 4].map((page) => admin.call(casesApi.list, { sortColumn: 'contract_name', page })),
    );
    expect(pages.map(({ items, total }) => [items.length, total])).toEqual([
      [25, count],
      [25, count],
      [count - 50, count],
      [0, count],
    ]);
    expect(pages.flatMap(({ items }) => items)).toEqual(all.items);
  });

  test.each(['password_hash', 'constructor', 'name; select 1'])(
    '"%s" is no column to sort or filter by',
    async (name) => {
      expect(await admin.fail(casesApi.list, { sortColumn: name })).toEqual(refusal(422, 'cannot be sorted'));
      expect(await admin.fail(casesApi.list, { filter: { [name]: equals(1) } })).toEqual(
        refusal(422, 'names no column'),
      );
    },
  );

  test('a picker finds every word, with the closest name first', async () => {
    const { items } = await admin.call(contractLookups.properties, {
      contract_id: api.ids.contract.harbour,
      search: 'blk 10',
    });
    expect(items[0]).toMatchObject({ name: 'Blk 10 Anchorage Road', detail: 'Harbour East · 091010 · 010' });
    expect(await admin.call(contractLookups.properties, { contract_id, search: '%' })).toMatchObject({
      total: 1,
      items: [{ name: 'Blk 10' }],
    });
  });
});

describe('filters', () => {
  test.each<[string, Condition, string[]]>([
    ['name', { type: 'text', function: 'ilike', value: ' BLK 1' }, ['Blk 1', 'Blk 10']],
    ['name', { type: 'text', function: '=', value: 'blk 1' }, ['Blk 1']],
    ['name', { type: 'text', value: '' }, ['annex', 'Blk 1', 'Blk 2', 'Blk 10']],
    ['name', { type: 'text', value: 'Blk_' }, []],
    ['code', { type: 'text', value: '50%' }, ['Blk 10']],
    ['name', { type: 'equal', value: 'Blk 1' }, ['Blk 1']],
    ['floors', { type: 'number', value: 10 }, ['annex', 'Blk 10']],
    ['floors', { type: 'number', value: 0 }, []],
    ['floors', { type: 'number', function: '>', value: '2' }, ['annex', 'Blk 10']],
    ['floors', { type: 'number', function: 'before', value: 2 }, ['Blk 2']],
    ['floors', { type: 'percent', function: 'between', value: [2, 9] }, ['Blk 2']],
    ['floors', { type: 'percent', function: 'after', value: 10 }, ['annex', 'Blk 10']],
    ['monthly_rent', { type: 'number', function: '=', value: '1000.5' }, ['Blk 10']],
    ['monthly_rent', { type: 'number', function: 'between', value: [null, '99.99'] }, ['Blk 2']],
    ['effective_date', { type: 'date', value: '2026-04-01' }, ['annex', 'Blk 10']],
    ['effective_date', { type: 'date', function: 'before', value: '2026-04-01' }, ['Blk 2', 'Blk 10']],
    ['effective_date', { type: 'date', function: '<', value: '2026-04-01' }, ['Blk 2']],
    [
      'effective_date',
      { type: 'date', function: 'between', value: ['2026-04-01', '2026-04-02'] },
      ['annex', 'Blk 10'],
    ],
    ['effective_date', { type: 'date', function: 'between', value: ['2026-04-02', ''] }, ['annex']],
    ['type', { type: 'collection', value: ['Building', 'Car Park'] }, ['annex', 'Blk 1']],
    ['type', { type: 'collection', value: 'Building' }, ['annex']],
    ['lettable', { type: 'boolean', value: true }, ['Blk 10']],
    ['lettable', { type: 'boolean', value: false }, ['annex', 'Blk 1', 'Blk 2']],
    ['floors', { type: 'null' }, ['Blk 1']],
    ['monthly_rent', { type: 'not-null' }, ['Blk 2', 'Blk 10']],
  ])('%s %j', async (column, condition, names) => {
    expect(await namesOf({ filter: { [column]: condition } })).toEqual(names);
  });

  test('on text ignore the case of any alphabet', async () => {
    const { id } = await addContract(api);
    await addProperty(api, { contract_id: id, name: 'École 大牌' });
    for (const value of ['éCOLE', 'COLE 大', '大牌'])
      expect(await namesOf({ filter: { name: { type: 'text', value } } }, id)).toEqual(['École 大牌']);
  });

  test('on several columns must all hold', async () => {
    expect(await namesOf({ filter: { floors: equals(10), type: equals('Block') } })).toEqual(['Blk 10']);
  });

  test.each<[Condition, string]>([
    [{ type: 'date', value: '2026-04-31' }, 'needs a date'],
    [{ type: 'date', function: 'between', value: '2026-04-01' }, 'needs [from, to]'],
    [{ type: 'date', value: ['2026-04-01'] }, 'needs one value'],
    [{ type: 'date', function: 'ilike', value: '2026-04-01' }, 'cannot use ilike'],
  ])('%j is refused', async (effective_date, words) => {
    expect(await admin.fail(propertiesApi.list, { contract_id, filter: { effective_date } })).toEqual(
      refusal(422, `Managed from ${words}`),
    );
  });

  describe('on custom fields', () => {
    beforeAll(async () => {
      for (const [feedback_detail, custom_fields] of Object.entries({
        a: { ref: 'North-17', due: '2026-04-01', tags: ['lift', 'urgent'] },
        b: { ref: 'South-2', due: '2026-04-20T10:00', tags: 'lift' },
        c: { due: '2026-02-31', tags: ['roof'] },
      })) {
        await updateRecord(api.precinct.newContext(), 'cases', await addCase(api, { feedback_detail }), {
          custom_fields,
        });
      }
    });

    test.each<[string, Condition, string[]]>([
      ['ref', { type: 'json_text', value: 'north' }, ['a']],
      ['ref', { type: 'not-null' }, ['a', 'b']],
      ['due', { type: 'json_date', value: '2026-04-02' }, ['b']],
      ['due', { type: 'json_date', function: 'before', value: '2026-04-01' }, ['a']],
      ['due', { type: 'json_date', function: 'between', value: ['2026-01-01', '2026-04-20'] }, ['a', 'b']],
      ['tags', { type: 'json_collection', value: ['lift'] }, ['a', 'b']],
      ['tags', { type: 'json_collection', value: ['roof', 'urgent'] }, ['a', 'c']],
    ])('%s %j', async (key, condition, expected) => {
      const { items } = await admin.call(casesApi.list, {
        sortColumn: 'id',
        filter: { [`custom_fields.${key}`]: condition },
      });
      expect(items.map(({ feedback_detail }) => feedback_detail)).toEqual(expected);
    });
  });
});

describe('bulk actions', () => {
  test('by filter take every matching row but the exceptions', async () => {
    const { id } = await addContract(api);
    const kept = await addProperty(api, { contract_id: id, name: 'Shed 1' });
    for (const name of ['Shed 2', 'Shed 3', 'Tower']) await addProperty(api, { contract_id: id, name });
    const filter: Filter = { name: { type: 'text', value: 'shed' } };
    expect(await admin.call(propertiesApi.delete, { contract_id: id, filter, except: [kept.id] })).toEqual({
      total: 2,
      skipped: [],
    });
    expect(await namesOf({}, id)).toEqual(['Shed 1', 'Tower']);
  });

  test('by ids apply scope and selectability again, and say what they skipped', async () => {
    const [free, ordered] = [await addCase(api), await addCase(api)];
    await addOrder(api, { case_id: ordered.id });
    const foreign = await addCase(api, {
      contract_id: api.ids.contract.northgate,
      property_id: api.ids.property('Northgate Campus', 'northgate'),
    });
    expect(
      await api.as('officer').call(casesApi.delete, { ids: [free.id, free.id, ordered.id, foreign.id] }),
    ).toEqual({
      total: 1,
      skipped: [
        { id: ordered.id, reason: 'The case has a work order' },
        { id: foreign.id, reason: 'The case was not found' },
      ],
    });
    expect(await admin.fail(casesApi.get, { id: free.id })).toEqual(refusal(404));
    expect(await admin.call(casesApi.get, { id: foreign.id })).toEqual(foreign);
  });

  test.each([{}, { ids: [] }, { except: [1] }])('on %j select nothing', async (selection) => {
    expect(await admin.fail(casesApi.delete, selection)).toEqual(refusal(422, 'Please select a item'));
  });

  test('that can change nothing are refused, naming what refers to the row', async () => {
    const property = await addProperty(api);
    await addCase(api, { property_id: property.id });
    expect(await admin.fail(propertiesApi.deleteOne, property)).toEqual(refusal(422, 'It is used by cases'));
    expect(await admin.fail(contractsApi.delete, { ids: [contract_id] })).toEqual(
      refusal(422, 'It is used by properties'),
    );
    expect(await admin.fail(contractsApi.delete, { ids: [property.contract_id] })).toEqual(
      refusal(422, 'The contract is Active'),
    );
  });
});

describe('column settings', () => {
  const layout = (width: number) =>
    JSON.stringify({ fields: [{ key: 'name', width }], show: ['name'], hide: ['code'] });

  test('are kept per user, table and contract, until reset', async () => {
    const officer = api.as('officer');
    const key = { user_id: await api.userId('officer'), table_name: 'case-list' };
    const inContract = { ...key, contract_id: api.ids.contract.harbour };
    expect(await officer.fail(columnSettingsApi.get, key)).toEqual(refusal(404));

    await officer.call(columnSettingsApi.save, { ...key, settings: layout(100) });
    await officer.call(columnSettingsApi.save, { ...key, settings: layout(200) });
    await officer.call(columnSettingsApi.save, { ...inContract, settings: layout(300) });
    expect(await officer.call(columnSettingsApi.get, key)).toEqual({
      ...key,
      contract_id: null,
      settings: layout(200),
    });
    expect(await api.as('helpdesk').call(columnSettingsApi.list)).toMatchObject({ items: [], total: 0 });
    expect(await admin.fail(columnSettingsApi.save, { ...key, settings: layout(1) })).toEqual(refusal(404));

    await officer.call(columnSettingsApi.reset, key);
    expect(await officer.call(columnSettingsApi.list)).toEqual({
      items: [{ ...inContract, settings: layout(300) }],
      total: 1,
      defaults: [],
    });
  });

  test.each([0, 1.5, 1_000_000])('refuse a width of %d', async (width) => {
    expect(
      await admin.fail(columnSettingsApi.save, { table_name: 'users', settings: layout(width) }),
    ).toEqual(refusal(422, '', 'settings'));
  });
});
