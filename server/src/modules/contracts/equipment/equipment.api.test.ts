import type { InputOf } from '@precinct/shared-api';
import {
  customFieldsApi,
  equipmentApi,
  equipmentStructureApi,
  modelsApi,
  typeBrandsApi,
} from '@precinct/shared-api/contracts';
import { ordersApi } from '@precinct/shared-api/orders';
import { unzipSync } from 'fflate';
import { addContract, addOrder, orderInput, refusal, TODAY, unique, usePrecinct } from '../../../testing';
import { pagesOf, textOfPdf } from '../../../testing/read-pdf';

const api = usePrecinct();
const admin = () => api.as('admin');

const assetInput = (more?: Partial<InputOf<typeof equipmentApi.create>>) => ({
  ...{ contract_id: api.ids.contract.harbour, property_id: api.ids.property('Blk 21 Lighthouse Avenue') },
  ...{
    equipment_tag: unique('P'),
    name: 'Pump',
    equipment_group_id: api.ids.equipmentType('Transfer pump'),
    ...more,
  },
});
const addAsset = (more?: Parameters<typeof assetInput>[0]) =>
  admin().call(equipmentApi.create, assetInput(more));
const addType = (parent_id?: number) =>
  admin().call(equipmentStructureApi.create, {
    contract_id: api.ids.contract.harbour,
    name: unique('Type'),
    parent_id,
  });
const historyOf = async (equipment_id: number) =>
  (await admin().call(equipmentApi.histories, { equipment_id })).items.map(({ action }) => action).reverse();

describe('custom fields', () => {
  test.each([
    [{ motor_kw: 'big' }, 'must be a number'],
    [{ duty: 'Spare' }, 'one of: Duty, Standby'],
    [{ colour: 'Red' }, 'has no field "colour"'],
  ])('refuse %j', async (custom_fields, words) => {
    expect(await admin().fail(equipmentApi.create, assetInput({ custom_fields }))).toEqual(
      refusal(422, words),
    );
  });

  test('are handed down to the types beneath, and can be filtered and exported', async () => {
    const parent = await addType();
    const { id: equipment_group_id } = await addType(parent.id);
    await admin().call(customFieldsApi.create, {
      equipment_group_id: parent.id,
      label: 'Last test',
      kind: 'Date',
      required: true,
    });
    expect(await admin().fail(equipmentApi.create, assetInput({ equipment_group_id }))).toEqual(
      refusal(422, 'is required', 'custom_fields.last_test'),
    );
    const { contract_id, equipment_tag } = await addAsset({
      equipment_group_id,
      custom_fields: { last_test: '2026-02-03' },
    });
    const filter = { 'custom_fields.last_test': { type: 'not-null' } } as const;
    const file = await admin().download(equipmentApi.export, {
      contract_id,
      filter,
      columns: ['equipment_tag', 'custom_fields.last_test'],
    });
    expect(file.toString().trim()).toMatch(new RegExp(`^Tag,Last test\r\n${equipment_tag},.*2026.*$`));
  });

  test('cannot be changed so that an asset loses a value', async () => {
    const parent = await addType();
    const type = await addType(parent.id);
    const field = await admin().call(customFieldsApi.create, {
      equipment_group_id: parent.id,
      label: 'Fuel',
      kind: 'Choice',
      choices: ['Gas', 'Oil', 'Coal'],
    });
    await addAsset({ equipment_group_id: type.id, custom_fields: { fuel: 'oil' } });
    const loses = refusal(422, 'would lose the value "Oil"');
    expect(await admin().fail(customFieldsApi.update, { ...field, choices: ['Gas', 'Coal'] })).toEqual(loses);
    expect(await admin().fail(customFieldsApi.delete, { ids: [field.id] })).toEqual(loses);
    expect(await admin().fail(equipmentStructureApi.update, { ...type, parent_id: null })).toEqual(loses);
    expect(await admin().fail(customFieldsApi.update, { ...field, kind: 'Number' })).toEqual(
      refusal(422, 'cannot change', 'kind'),
    );
    expect(
      await admin().call(customFieldsApi.update, { ...field, label: 'Burns', choices: ['Gas', 'Oil'] }),
    ).toMatchObject({ key: 'fuel' });
  });

  test('mean one thing across a contract', async () => {
    const { id } = await addType(api.ids.equipmentType('Transfer pump'));
    const field = { label: 'Motor kW', kind: 'Number' } as const;
    expect(await admin().fail(customFieldsApi.create, { ...field, equipment_group_id: id })).toEqual(
      refusal(422, 'has the field Motor kW already'),
    );
    const elsewhere = { ...field, kind: 'Text', equipment_group_id: (await addType()).id } as const;
    expect(await admin().fail(customFieldsApi.create, elsewhere)).toEqual(
      refusal(422, 'is a Number field on'),
    );
  });
});

describe('the structure', () => {
  test('is copied from the master with its fields, brands and models, once', async () => {
    const { id: contract_id } = await addContract(api);
    expect(await admin().call(equipmentStructureApi.cloneMaster, { contract_id })).toEqual({
      added: 7,
      skipped: 0,
    });
    expect(await admin().call(equipmentStructureApi.cloneMaster, { contract_id })).toEqual({
      added: 0,
      skipped: 7,
    });
    expect((await admin().call(customFieldsApi.list, { contract_id })).total).toBe(5);
    expect((await admin().call(modelsApi.list, { contract_id })).total).toBe(6);
  });

  test('keeps a type that has equipment, and deletes an empty branch whole', async () => {
    expect(
      await admin().fail(equipmentStructureApi.deleteOne, { id: api.ids.equipmentType('Water supply') }),
    ).toEqual(refusal(422, 'equipment'));
    const parent = await addType();
    const { id } = await addType(parent.id);
    await admin().call(equipmentStructureApi.deleteOne, parent);
    expect(await admin().fail(equipmentStructureApi.get, { id })).toEqual(refusal(404));
  });

  test("offers an asset only its own type's brands", async () => {
    const { id } = await admin().call(typeBrandsApi.create, {
      equipment_group_id: (await addType()).id,
      name: 'aquarise',
    });
    expect((await admin().call(typeBrandsApi.get, { id })).name).toBe('Aquarise');
    expect(await admin().fail(equipmentApi.create, assetInput({ type_brand_id: id }))).toEqual(
      refusal(422, 'brands', 'type_brand_id'),
    );
  });
});

describe('an asset', () => {
  test('keeps a history of its moves, edits, statuses and orders', async () => {
    const asset = await addAsset();
    const property_id = api.ids.property('Blk 22 Lighthouse Avenue');
    await admin().call(equipmentApi.update, { ...asset, property_id, serial_number: 'S1' });
    await admin().call(equipmentApi.setStatus, { id: asset.id, status: 'Out of Service' });
    const { order_number } = await addOrder(api, { property_id, equipment_id: asset.id });
    expect(await historyOf(asset.id)).toEqual([
      'Added',
      'Moved',
      'Edited',
      'Marked Out of Service',
      `Work order ${order_number} issued`,
    ]);
  });

  test('is ordered for only where it stands or serves, and while it is in use', async () => {
    const [served, other] = ['Blk 22 Lighthouse Avenue', 'Blk 23 Lighthouse Avenue'].map((name) =>
      api.ids.property(name),
    );
    const { id: equipment_id } = await addAsset({ location_maps: [served!] });
    const refused = refusal(422, 'asset in use', 'equipment_id');
    expect(await addOrder(api, { equipment_id, property_id: served })).toMatchObject({ equipment_id });
    expect(
      await admin().fail(ordersApi.create, orderInput(api, { equipment_id, property_id: other })),
    ).toEqual(refused);
    await admin().call(equipmentApi.setStatus, { id: equipment_id, status: 'Retired' });
    expect(await admin().fail(ordersApi.create, orderInput(api, { equipment_id }))).toEqual(refused);
  });

  test('that is replaced hands over its place, for good', async () => {
    const served = api.ids.property('Blk 22 Lighthouse Avenue');
    const first = await addAsset({ location_maps: [served] });
    const [second, third] = [
      await addAsset({ property_id: api.ids.property('Pump room') }),
      await addAsset(),
    ];
    const replacement = (old: { id: number }, next: { id: number }) => ({
      id: old.id,
      replaced_by_id: next.id,
      replaced_on: TODAY,
    });
    await admin().call(equipmentApi.replace, replacement(first, second));
    expect(await admin().call(equipmentApi.get, second)).toMatchObject({
      property_id: first.property_id,
      location_maps: [served],
    });
    expect(await admin().fail(equipmentApi.replace, replacement(second, first))).toEqual(
      refusal(422, 'is Replaced'),
    );
    expect(await admin().fail(equipmentApi.setStatus, { id: first.id, status: 'Active' })).toEqual(
      refusal(422, 'is Replaced'),
    );
    await admin().call(equipmentApi.replace, replacement(second, third));
    expect((await admin().call(equipmentApi.get, third)).replaces.map(({ id }) => id)).toEqual([
      second.id,
      first.id,
    ]);
  });
});

describe('printing', () => {
  test('gives each asset a page, or a file of its own', async () => {
    const ids = [
      (await addAsset({ equipment_tag: '../水泵' })).id,
      (await addAsset({ equipment_tag: '..\\水泵' })).id,
    ];
    expect(pagesOf(await admin().download(equipmentApi.report, { ids }))).toBe(2);
    const zip = unzipSync(await admin().download(equipmentApi.report, { ids, mutil_file: true }));
    expect(Object.keys(zip)).toEqual(['.._水泵.pdf', `${ids[1]}-.._水泵.pdf`]);
  });

  test("keeps the words of a sheet's last label on it", async () => {
    const { id } = await addAsset({ equipment_tag: '水泵-24', name: 'A name that needs more than one line' });
    const pdf = await admin().download(equipmentApi.labels, { ids: [id], skip: 23 });
    expect(pagesOf(pdf)).toBe(1);
    expect(await textOfPdf(pdf)).toMatch(/水泵-24[^]*Lighthouse/);
  });

  test('starts a new sheet after 24 labels, counting those that are skipped', async () => {
    const ids = (
      await admin().call(equipmentApi.list, { contract_id: api.ids.contract.lifts, limit: 24 })
    ).items.map(({ id }) => id);
    expect(pagesOf(await admin().download(equipmentApi.labels, { ids }))).toBe(1);
    expect(pagesOf(await admin().download(equipmentApi.labels, { ids, skip: 1 }))).toBe(2);
  });
});
