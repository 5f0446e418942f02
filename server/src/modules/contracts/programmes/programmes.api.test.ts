import {
  checklistEntriesApi,
  checklistTemplatesApi,
  programmesApi,
  recurringModesApi,
  standardsApi,
} from '@precinct/shared-api/contracts';
import { addContract, csvFile, refusal, unique, usePrecinct } from '../../../testing';

const api = usePrecinct();
const admin = () => api.as('admin');
const modeId = async (name: string) =>
  (await admin().call(recurringModesApi.search, { search: name })).items[0]!.id;
const standard = async (code: string) =>
  (await admin().call(standardsApi.list)).items.find((one) => one.code === code)!;

describe('a programme', () => {
  test("costs the supplier's price for each asset in use and each visit", async () => {
    const { items } = await admin().call(programmesApi.list, { contract_id: api.ids.contract.lifts });
    expect(items).toMatchObject([
      { recurring_mode: 'Yearly', unit_price: null, yearly_cost: null },
      { subject_count: 36, recurring_mode: 'Monthly', unit_price: '172.00', yearly_cost: '74304.00' },
    ]);
  });

  test("takes its standard's frequency and a copy of its checklist, and may not fall below it", async () => {
    const { id: contract_id } = await addContract(api);
    const pumps = await standard('MEM-PUMP');
    const programme = await admin().call(programmesApi.create, {
      contract_id,
      name: 'Pumps',
      property_type: 'Room',
      maintenance_standard_id: pumps.id,
    });
    expect(programme.recurring_mode).toBe('Quarterly');
    expect(
      await admin().call(checklistTemplatesApi.get, { id: programme.checklist_template_id! }),
    ).toMatchObject({ contract_id, entry_count: 7 });
    expect(
      await admin().fail(programmesApi.update, {
        ...programme,
        sor_recurring_mode_id: await modeId('Yearly'),
      }),
    ).toEqual(refusal(422, 'MEM-PUMP asks for Quarterly', 'sor_recurring_mode_id'));
    expect(
      await admin().fail(standardsApi.update, { ...pumps, sor_recurring_mode_id: await modeId('Monthly') }),
    ).toEqual(refusal(422, 'recur less often'));
  });

  test('needs one subject, a maintenance rate, and a supplier that covers it', async () => {
    const input = {
      contract_id: api.ids.contract.harbour,
      name: unique('P'),
      equipment_group_id: api.ids.equipmentType('Transfer pump'),
    };
    const fail = (more: object) => admin().fail(programmesApi.create, { ...input, ...more });
    expect(await fail({ property_type: 'Block' })).toEqual(refusal(422, 'either', 'equipment_group_id'));
    expect(await fail({ sor_item_id: api.ids.rate('PL-001') })).toEqual(
      refusal(422, 'maintenance', 'sor_item_id'),
    );
    expect(await fail({ supplier_contract_id: api.ids.supplierContract('HBS-FM-GRE') })).toEqual(
      refusal(422, 'does not cover'),
    );
    expect(await fail({ staff_in_charge_id: await api.userId('outsider') })).toEqual(
      refusal(422, 'has a duty'),
    );
  });

  test('that is exported imports again unchanged', async () => {
    const contract_id = api.ids.contract.northgate;
    const file_import = csvFile(await admin().download(programmesApi.export, { contract_id }));
    expect(await admin().call(programmesApi.import.run, { contract_id, file_import })).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 2,
    });
  });
});

describe('a checklist', () => {
  async function imported() {
    const { id: contract_id } = await addContract(api);
    const file_import = csvFile(
      'Checklist,Question,Options,Min,Max\nDoors,Closes,,,\nDoors,Gap,,2,4\nDoors,Finish,Good; Poor,,',
    );
    await admin().call(checklistTemplatesApi.import.run, { contract_id, file_import });
    const again = await admin().call(checklistTemplatesApi.import.run, { contract_id, file_import });
    const [template] = (await admin().call(checklistTemplatesApi.list, { contract_id })).items;
    const entries = async () => (await admin().call(checklistTemplatesApi.get, template)).groups[0]!.entries;
    return { again, entries };
  }

  test('imports with the kinds that its cells suggest, once', async () => {
    const { again, entries } = await imported();
    expect((await entries()).map(({ kind }) => kind)).toEqual(['Yes/No', 'Number', 'Choice']);
    expect(again).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
  });

  test('keeps its entries numbered through a move and a deletion', async () => {
    const { entries } = await imported();
    const [closes, , finish] = await entries();
    await admin().call(checklistEntriesApi.update, { ...finish!, sequence: 1 });
    await admin().call(checklistEntriesApi.delete, { ids: [closes!.id] });
    expect((await entries()).map(({ sequence, label }) => `${sequence} ${label}`)).toEqual([
      '1 Finish',
      '2 Gap',
    ]);
  });

  test('refuses limits the wrong way round, and a choice of one', async () => {
    const [, gap] = await (await imported()).entries();
    expect(await admin().fail(checklistEntriesApi.update, { ...gap!, min_value: '5' })).toEqual(
      refusal(422, 'below the lowest', 'max_value'),
    );
    expect(
      await admin().fail(checklistEntriesApi.update, { ...gap!, kind: 'Choice', choices: ['A'] }),
    ).toEqual(refusal(422, 'two choices'));
  });
});
