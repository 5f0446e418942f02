import { equals, limits } from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { contractsApi, propertiesApi } from '@precinct/shared-api/contracts';
import {
  addCase,
  addContract,
  addProperty,
  contractInput,
  propertyInput,
  refusal,
  statusesOf,
  usePrecinct,
} from '../../testing';

const api = usePrecinct();
const manager = api.as('manager');

describe('a client contract', () => {
  test('starts as a draft in the default zone, which its author can open, edit and delete', async () => {
    const input = contractInput(api, { contract_sum: '1200.5' });
    const { id, ...created } = await manager.call(contractsApi.create, input);
    expect(created).toMatchObject({
      status: 'Draft',
      contract_sum: '1200.50',
      time_zone: 'Asia/Singapore',
      client_name: 'Harbourside Town Council',
    });

    const changes = { id, version: 1, end_date: '2028-06-30', client_id: api.ids.company.park };
    expect(await manager.call(contractsApi.update, { ...input, ...changes })).toMatchObject({
      version: 2,
      client_name: 'Northgate Properties Pte Ltd',
      contract_terms: [{ start_date: '2026-01-01', end_date: '2028-06-30' }],
    });
    expect(await manager.fail(contractsApi.update, { ...input, ...changes })).toEqual(refusal(409));
    expect(await manager.call(contractsApi.delete, { ids: [id] })).toEqual({ total: 1, skipped: [] });
  });

  test('needs a free code, dates in order, a client company and a real time zone', async () => {
    const create = (changes: object) => manager.fail(contractsApi.create, contractInput(api, changes));
    expect(await create({ code: 'hbs-fm' })).toEqual(refusal(422, 'already exists', 'code'));
    expect(await create({ end_date: '2025-12-31' })).toEqual(refusal(422, 'before it starts', 'end_date'));
    expect(await create({ client_id: api.ids.company.brightline })).toEqual(refusal(422, '', 'client_id'));
    expect(await create({ time_zone: '+08:00' })).toEqual(refusal(422, '', 'time_zone'));
  });

  test('follows its statuses, and keeps its client once it is active', async () => {
    const input = contractInput(api);
    const { id } = await manager.call(contractsApi.create, input);
    expect(await manager.fail(contractsApi.setStatus, { id, status: 'Closed' })).toEqual(
      refusal(422, 'can only become Active'),
    );
    for (const status of ['Active', 'Terminated', 'Reopening', 'Active'] as const) {
      expect(await manager.call(contractsApi.setStatus, { id, status })).toMatchObject({ status });
    }
    expect(
      await manager.fail(contractsApi.update, { ...input, id, version: 5, client_id: api.ids.company.park }),
    ).toEqual(refusal(422, 'only while', 'client_id'));
  });
});

describe('the property tree', () => {
  test('a rename changes every path beneath it, also in cases, and keeps subtree duties', async () => {
    const contract_id = api.ids.contract.harbour;
    const { id } = await addCase(api, { property_id: api.ids.property('Pump room') });
    const { items } = await manager.call(propertiesApi.list, {
      contract_id,
      filter: { name: equals('Harbour East') },
    });
    await manager.call(propertiesApi.update, { ...items[0]!, name: 'Sunrise' });

    const beneath = await manager.call(propertiesApi.list, { contract_id, within: items[0]!.id });
    expect(beneath.items.map(({ root_path }) => root_path.split(' > ')[0])).toEqual(
      Array(11).fill('Sunrise'),
    );
    expect(await api.as('zone').call(casesApi.get, { id })).toMatchObject({
      root_path: 'Sunrise > Blk 1 Anchorage Road > Pump room',
    });
  });

  test('a child added while its parent is renamed gets the new path', async () => {
    const zone = await addProperty(api, { name: 'Old' });
    const add = () => manager.call(propertiesApi.create, propertyInput(api, { parent_id: zone.id }));
    await Promise.all([
      add(),
      add(),
      manager.call(propertiesApi.update, { ...zone, name: 'New' }),
      add(),
      add(),
      add(),
    ]);
    const { items } = await manager.call(propertiesApi.list, {
      contract_id: zone.contract_id,
      within: zone.id,
    });
    expect(items.map(({ root_path }) => root_path.split(' > ')[0])).toEqual(Array(6).fill('New'));
  });

  test('is read a level at a time, in natural order', async () => {
    const { items } = await manager.call(propertiesApi.tree, {
      contract_id: api.ids.contract.harbour,
      parent_id: api.ids.property('Harbour East'),
    });
    expect(items.map(({ name, children }) => [Number(name.split(' ')[1]), children])).toEqual([
      [1, 2],
      ...[2, 3, 4, 5, 6, 10, 11].map((block) => [block, 0]),
    ]);
  });

  test('has one of a name under a parent, and one of a code in a contract', async () => {
    const input = propertyInput(api, { name: 'Depot', code: 'DP' });
    expect(
      await statusesOf([
        manager.send(propertiesApi.create, input),
        manager.send(propertiesApi.create, input),
      ]),
    ).toEqual([200, 422]);
    expect(await manager.fail(propertiesApi.create, propertyInput(api, { name: 'DEPOT' }))).toEqual(
      refusal(422, 'already exists', 'name'),
    );
    expect(await manager.fail(propertiesApi.create, propertyInput(api, { code: 'dp' }))).toEqual(
      refusal(422, 'already exists', 'code'),
    );
    expect(await addProperty(api, { name: 'Depot', parent_id: api.ids.property('The Quays') })).toMatchObject(
      { root_path: 'The Quays > Depot' },
    );
  });

  test.each(['A > B', 'A >', '> B'])(
    'refuses the name "%s", which would read as two levels of a path',
    async (name) => {
      expect(await manager.fail(propertiesApi.create, propertyInput(api, { name }))).toEqual(
        refusal(422, 'levels', 'name'),
      );
    },
  );

  test('has a limited depth', async () => {
    let parent_id: number | undefined;
    for (let depth = 0; depth < limits.treeDepth; depth += 1)
      parent_id = (await addProperty(api, { parent_id })).id;
    expect(await manager.fail(propertiesApi.create, propertyInput(api, { parent_id }))).toEqual(
      refusal(422, 'at most 10 levels'),
    );
  });

  test('a branch is deleted whole, except for what is in use and the path to it', async () => {
    const zone = await addProperty(api);
    const [block, spare] = [
      await addProperty(api, { parent_id: zone.id }),
      await addProperty(api, { parent_id: zone.id }),
    ];
    const room = await addProperty(api, { parent_id: block.id });
    await addProperty(api, { parent_id: spare.id });
    await addCase(api, { property_id: room.id });
    expect(
      await manager.call(propertiesApi.delete, {
        contract_id: zone.contract_id,
        within: zone.id,
        filter: {},
      }),
    ).toEqual({
      total: 2,
      skipped: [
        { id: room.id, reason: 'It is used by cases' },
        { id: block.id, reason: 'It has properties beneath it' },
        { id: zone.id, reason: 'It has properties beneath it' },
      ],
    });
  });

  test("a parent cannot be another contract's", async () => {
    const { id: contract_id } = await addContract(api);
    const input = propertyInput(api, { contract_id, parent_id: api.ids.property('The Quays') });
    expect(await api.as('admin').fail(propertiesApi.create, input)).toEqual(refusal(404));
  });
});
