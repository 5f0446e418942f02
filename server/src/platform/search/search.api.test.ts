import { propertiesApi } from '@precinct/shared-api/contracts';
import { namedViewsApi, searchApi } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { addOrder, refusal, unique, usePrecinct } from '../../testing';

const api = usePrecinct();

const find = async (person: string, search: string) =>
  (await api.as(person).call(searchApi.find, { search })).items;
const titles = async (person: string, search: string) =>
  (await find(person, search)).map(({ title }) => title);

test('a number is found however it is shortened, and leads to the page of whoever asks', async () => {
  const { id, order_number } = await addOrder(api);
  const sequence = Number(order_number.slice(-5));
  for (const typed of [
    order_number,
    order_number.toLowerCase(),
    `rwo ${sequence}`,
    `RWO${sequence}`,
    `2026-${sequence}`,
    `${sequence}`,
  ])
    expect(await titles('officer', typed)).toContain(order_number);
  expect(await find('officer', order_number)).toMatchObject([
    { kind: 'Work order', status: 'Issued', address: `/v2/orders/${id}/info` },
  ]);
  expect(await find('supplier', order_number)).toMatchObject([{ address: `/supplier-portal/orders/${id}` }]);
  for (const stranger of ['rival', 'outsider', 'zone'])
    expect(await find(stranger, order_number)).toEqual([]);
});

test('names, tags and postal codes are found, the closest first', async () => {
  const { postal_code } = await api.as('admin').call(propertiesApi.get, {
    contract_id: api.ids.contract.harbour,
    id: api.ids.property('Blk 21 Lighthouse Avenue'),
  });
  expect(await titles('officer', postal_code!)).toContain('Blk 21 Lighthouse Avenue');
  expect((await titles('officer', 'blk 1'))[0]).toBe('Blk 1 Anchorage Road');
  expect((await find('officer', 'lift-021a'))[0]).toMatchObject({
    title: 'LIFT-021A',
    detail: 'Lift A · Blk 21 Lighthouse Avenue',
  });
  expect(await titles('admin', 'nurul')).toEqual(['Nurul Aisyah']);
  expect(await find('officer', 'nurul')).toEqual([]);
  expect(await find('supplier', 'lift-021a')).toEqual([]);
  expect(await find('admin', "%_'")).toEqual([]);
});

test('every kind of record can be found, at an address that has its ids', async () => {
  const ctx = await api.contextOf('admin');
  const missed = [];
  for (const { kind, rows, title, supplierPage, page } of ctx.services.searches) {
    const person = supplierPage && typeof page === 'function' ? 'supplier' : 'admin';
    const [row] = (
      await sql<{
        id: number;
      }>`select * from ${rows(await api.contextOf(person))} as rows where ${sql.id(title)} is not null order by id limit 1`.execute(
        api.db,
      )
    ).rows;
    const found =
      row &&
      (await find(person, row[kind === 'Open job' ? 'postal_code' : title])).find(
        (one) => one.kind === kind && one.id === row.id,
      );
    const address = decodeURIComponent(found?.address ?? '');
    if (!new RegExp(`(/|"value":)${row?.id}\\b`).test(address) || address.includes('undefined'))
      missed.push(kind);
  }
  expect(missed).toEqual([]);
});

test('a view is private until it is shared with the company, and only its owner changes it', async () => {
  const table_name = unique('list');
  const save = (person: string, changes = {}) =>
    api.as(person).call(namedViewsApi.save, { table_name, name: 'Mine', query: 'sort=id:asc', ...changes });
  const seen = async (person: string) =>
    (await api.as(person).call(namedViewsApi.list, { table_name })).items;
  const { id } = await save('officer');
  expect(await seen('helpdesk')).toEqual([]);
  expect(await save('officer', { name: 'MINE', is_shared: true })).toEqual({ id });
  expect((await save('helpdesk')).id).not.toBe(id);
  expect(await seen('helpdesk')).toMatchObject([
    { is_own: true },
    { id, is_own: false, owner_name: 'Nurul Aisyah', query: 'sort=id:asc' },
  ]);
  expect(await seen('supplier')).toEqual([]);
  expect(await api.as('helpdesk').fail(namedViewsApi.delete, { id })).toEqual(
    refusal(422, 'Only Nurul Aisyah'),
  );
  await api.as('officer').call(namedViewsApi.delete, { id });
  expect(await seen('officer')).toEqual([]);
});
