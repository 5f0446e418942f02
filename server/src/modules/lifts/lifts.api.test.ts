import { equals } from '@precinct/shared-api';
import { programmesApi } from '@precinct/shared-api/contracts';
import { jobsApi } from '@precinct/shared-api/jobs';
import { liftsApi, partLocationsApi, partReplacementsApi, replacedPartsApi } from '@precinct/shared-api/lifts';
import { ordersApi } from '@precinct/shared-api/orders';
import { csvFile, refusal, usePrecinct } from '../../testing';
import { pagesOf } from '../../testing/read-pdf';

const api = usePrecinct();
const officer = api.as('officer');
const contract = () => ({ contract_id: api.ids.contract.lifts });
const lift = async (tag: string) => (await officer.call(liftsApi.list, { filter: { equipment_tag: equals(tag) } })).items[0]!;

test("back-dated examinations set each lift's last activity, and the next is planned a year after it", async () => {
  const [{ id: maintenance_id }] = (await officer.call(programmesApi.list, contract())).items as [{ id: number }] & never[];
  const rows = ['LIFT-002A,2025-09-30', 'lift-002b,2025-03-01', 'LIFT-003A,2026-04-16', 'PMP-001-2,2025-01-01'].map((row) => `${row},Annual lift examination`);
  const input = { ...contract(), file_import: csvFile(['Lift,Date,Programme', ...rows].join('\n')), skip_bad_rows: true };
  expect(await officer.call(liftsApi.importHistory.run, input)).toMatchObject({ created: 2, problems: [{ message: '16-Apr-2026 is in the future' }, { line: 5 }] });
  expect(await officer.call(liftsApi.importHistory.run, input)).toMatchObject({ created: 0, unchanged: 2 });

  const selection = { maintenance_id, filter: { equipment_tag: { type: 'text', value: 'LIFT-00' } } } as const;
  expect((await officer.call(liftsApi.scheduleInspections, selection)).total).toBe(2);
  expect((await officer.call(liftsApi.list, selection)).items.slice(2, 5)).toMatchObject([
    { last_activity: '2025-09-30', upcoming_activity: '2026-09-30' },
    { last_activity: '2025-03-01', upcoming_activity: '2026-04-15' },
    { last_activity: null, coming_job: null },
  ]);
  expect((await officer.call(jobsApi.list, { filter: { maintenance_id: equals(maintenance_id) } })).items.map(({ job_status }) => job_status)).toEqual(['Verified', 'Verified', 'Due', 'Planned']);
});

test('the reports cover the lifts that are asked for, and no other equipment', async () => {
  expect(await officer.call(liftsApi.manufacturers)).toEqual({ total: 2, items: [{ name: 'Altiro', total: 24 }, { name: 'Kestrel', total: 12 }] });
  const period = { start_date: '2025-10-01', end_date: '2026-03-31' };
  expect(pagesOf(await officer.download(liftsApi.bcaReport, { ...period, filter: { manufacturer: equals('Kestrel') } }))).toBe(12);
  expect(await officer.fail(liftsApi.bcaReport, { ...period, end_date: '2025-09-30' })).toEqual(refusal(422, 'before it starts'));
});

describe('a replaced part', () => {
  async function replace(tag: string, replacement_date: string, part_location_id?: number) {
    const equipment_id = (await lift(tag)).id;
    const { id } = await officer.call(partReplacementsApi.create, { ...contract(), equipment_id, replacement_date, supplier_id: api.ids.company.ascent });
    const part = await officer.call(replacedPartsApi.create, { replacement_id: id, sor_item_id: api.ids.rate('LF-001', 'lifts'), quantity: '1', part_location_id });
    return { ...part, key: { id } };
  }

  test("takes the rate's price and warranty, and costs nothing again at that spot until the warranty ends", async () => {
    const first = await replace('LIFT-005A', '2025-07-01');
    expect(first).toMatchObject({ cost: '620.00', warranty_end: '2026-06-30', under_warranty: null });
    expect((await replace('LIFT-005A', '2026-01-05')).under_warranty).toBeNull();
    await officer.call(partReplacementsApi.setStatus, { ...first.key, status: 'Confirmed' });
    expect(await officer.fail(replacedPartsApi.delete, { ids: [first.id] })).toEqual(refusal(422, 'Confirmed'));

    const again = await replace('LIFT-005A', '2026-04-01');
    expect(again).toMatchObject({ cost: '0.00', under_warranty: { replacement_number: first.replacement_number } });
    expect(await officer.fail(partReplacementsApi.raiseOrder, again.key)).toEqual(refusal(422, 'under warranty'));
    const elsewhere = await officer.call(partLocationsApi.create, { ...contract(), name: 'Rear door' });
    expect((await replace('LIFT-005A', '2026-04-01', elsewhere.id)).cost).toBe('620.00');
    const check = (date: string) => officer.call(replacedPartsApi.checkWarranty, { equipment_id: first.equipment_id, sor_item_id: first.sor_item_id, date });
    expect([(await check('2026-06-30')).warranty !== null, await check('2026-07-01')]).toEqual([true, { warranty: null }]);
  });

  test('raises one corrective order', async () => {
    const { key, equipment_id } = await replace('LIFT-006B', '2026-04-14');
    const { order_id } = await officer.call(partReplacementsApi.raiseOrder, key);
    expect(await officer.call(ordersApi.get, { id: order_id! })).toMatchObject({ order_type: 'Corrective', equipment_id, total: '620.00' });
    expect(await officer.fail(partReplacementsApi.raiseOrder, key)).toEqual(refusal(422, 'already'));
  });

  test('is imported once, with those of its day, and against the warranties of earlier rows', async () => {
    const rows = ['2026-03-01,LF-001', '2025-12-01,LF-001', '2025-12-01,LF-002'].map((row) => `LIFT-010A,Ascent Lift Engineering,${row}`);
    const input = { ...contract(), file_import: csvFile(['Tag,Supplier,Date,Rate', ...rows].join('\n')) };
    expect([(await officer.call(partReplacementsApi.import.run, input)).created, (await officer.call(partReplacementsApi.import.run, input)).created]).toEqual([3, 0]);
    expect((await officer.call(partReplacementsApi.list, { equipment_id: (await lift('LIFT-010A')).id })).items).toMatchObject([
      { status: 'Confirmed', total: '0.00' },
      { status: 'Confirmed', total: '694.25' },
    ]);
  });
});
