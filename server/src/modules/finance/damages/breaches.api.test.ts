import { equals } from '@precinct/shared-api';
import { chargedDamagesApi, damageRatesApi, damagesApi, describeBreach } from '@precinct/shared-api/finance';
import { myNotificationsApi } from '@precinct/shared-api/notifications';
import { orderKpiApi, ordersApi } from '@precinct/shared-api/orders';
import { attachmentsApi } from '@precinct/shared-api/platform';
import { supplierAccountApi } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  addApprovedVoucher,
  addLateOrder,
  addOrder,
  addVoucher,
  freeLine,
  NOW,
  payByCheque,
  photo,
  refusal,
  textOfPdf,
  usePrecinct,
} from '../../../testing';

const api = usePrecinct();
const [manager, officer, finance, supplier, rival] = [
  'manager',
  'officer',
  'finance',
  'supplier',
  'rival',
].map((name) => api.as(name));

beforeAll(() =>
  manager.call(damageRatesApi.create, {
    supplier_contract_id: api.ids.supplierContract('HBS-FM-BRI'),
    rate: '50.00',
  }),
);

async function drafted(minutesLate: number) {
  const late = await addLateOrder(api, minutesLate);
  const [{ id }] = await late.damages();
  return {
    ...late,
    id,
    move: (status, remark = 'A reason') => manager.call(damagesApi.move, { ids: [id], status, remark }),
  };
}

test('2 h 10 min late at $50 a started hour drafts $150, with the working and no author', async () => {
  const { id, order } = await drafted(130);
  const damages = await finance.call(damagesApi.get, { id });
  expect(damages).toMatchObject({
    status: 'Draft',
    total: '150.00',
    created_by_name: 'Precinct',
    reasons: `${order.order_number} was completed 2 h 10 min late`,
  });
  expect(describeBreach(damages.working!, damages.time_zone)).toMatchObject({
    Allowed: '8 h (Emergency)',
    'Late by': '2 h 10 min',
    Charge: '3 started hours × $50.00 = $150.00',
  });
  expect(await textOfPdf(await finance.download(damagesApi.pdf, { id }))).toContain('3 started hours');
  expect(await supplier.fail(chargedDamagesApi.get, { id })).toEqual(refusal(404));
  expect(await finance.fail(damagesApi.update, { ...damages, total: '10.00' })).toEqual(
    refusal(422, 'KPI times'),
  );
  expect(await finance.fail(damagesApi.delete, { ids: [id] })).toEqual(refusal(422, 'Waive it instead'));
});

test.each([
  [0, []],
  [1, ['50.00']],
  [60, ['50.00']],
  [61, ['100.00']],
])('%i minutes late drafts %j', async (minutes, totals) => {
  expect((await (await addLateOrder(api, minutes)).damages()).map(({ total }) => total)).toEqual(totals);
});

test("a priority's own rate goes first and has a limit, and a supplier without a rate is not charged", async () => {
  const rate = await manager.call(damageRatesApi.create, {
    supplier_contract_id: api.ids.supplierContract('HBS-FM-BRI'),
    priority: 'emergency',
    rate: '80.00',
    per_minutes: 30,
    max_amount: '200.00',
  });
  expect(await (await addLateOrder(api, 130)).damages()).toMatchObject([{ total: '200.00' }]);
  await manager.call(damageRatesApi.delete, { ids: [rate.id] });
  const { id, complete_by } = await addOrder(api, {
    supplier_id: api.ids.company.greenleaf,
    priority: 'Emergency',
    lines: [freeLine('10.00')],
  });
  api.clock.set(Date.parse(complete_by!) + 3_600_000);
  await officer.call(ordersApi.setStatus, { id, status: 'Completed' });
  expect((await finance.call(damagesApi.list, { filter: { order_id: equals(id) } })).total).toBe(0);
});

test('an order that is sent back and completed again has one draft, which follows the clock', async () => {
  const { id, order, damages, move } = await drafted(130);
  await officer.call(ordersApi.setStatus, { id: order.id, status: 'In Progress', c_remark: 'Still dark' });
  await expect(move('Issued')).rejects.toThrow('clock is still running');
  api.clock.advance(2 * 3_600_000);
  await supplier.call(ordersApi.setStatus, { id: order.id, status: 'Completed' });
  expect(await damages()).toMatchObject([{ id, total: '250.00' }]);
});

test('a corrected time withdraws the draft, while what a person waived is never drafted again', async () => {
  const { order, damages } = await drafted(130);
  const correct = (id: number, completed_date: string) =>
    officer.call(orderKpiApi.update, {
      id,
      completed_date,
      responded_at: NOW,
      attended_at: NOW,
      remark: 'By the site log',
    });
  await correct(order.id, order.complete_by!);
  expect(await damages()).toMatchObject([{ status: 'Waived' }]);
  await correct(order.id, api.clock.now.toISOString());
  expect(await damages()).toMatchObject([{ status: 'Draft', total: '150.00' }, { status: 'Waived' }]);

  await manager.call(damagesApi.move, {
    ids: [(await damages())[0].id],
    status: 'Waived',
    remark: 'Goodwill',
  });
  await correct(order.id, api.clock.now.toISOString());
  expect((await damages()).map(({ status }) => status)).toEqual(['Waived', 'Waived']);
  expect(
    (await supplier.call(chargedDamagesApi.list, { filter: { order_id: equals(order.id) } })).total,
  ).toBe(0);
});

test('the supplier disputes once; what is upheld comes off the next voucher, and the rest off the one after', async () => {
  const { id, move } = await drafted(130);
  await move('Issued');
  const [toDeduct] = (await supplier.call(supplierAccountApi.summary, {})).damages;
  const listed = await supplier.call(chargedDamagesApi.list, { filter: toDeduct.filter });
  expect([String(listed.total), listed.items.some((one) => one.id === id)]).toEqual([toDeduct.value, true]);
  expect(await rival.fail(chargedDamagesApi.dispute, { id, reason: 'No' })).toEqual(refusal(404));
  const notes = new File(['For staff'], 'notes.txt');
  await manager.call(attachmentsApi.add, { type: 'damages', id, attachments: [notes] });
  expect(
    await supplier.call(chargedDamagesApi.dispute, { id, reason: 'The riser was locked', files: [photo()] }),
  ).toMatchObject({
    status: 'Disputed',
    working: { minutes_late: 130 },
    evidence: [{ file_name: photo().name }],
  });
  expect((await manager.call(myNotificationsApi.list, { limit: 1 })).items[0].title).toContain('is disputed');
  expect(await addVoucher(api)).toMatchObject({ total: '109.00' });

  await move('Issued', 'The key was at the guardhouse');
  expect(await supplier.fail(chargedDamagesApi.dispute, { id, reason: 'Again' })).toEqual(
    refusal(422, 'upheld'),
  );
  expect(await addVoucher(api, { applies_damages: false })).toMatchObject({ total: '109.00' });
  expect(await addApprovedVoucher(api)).toMatchObject({ total: '0.00', status: 'Paid' });
  const next = await addApprovedVoucher(api);
  expect(next.total).toBe('68.00');
  await payByCheque(api, next, next.pv_date);
  expect(await supplier.call(chargedDamagesApi.get, { id })).toMatchObject({
    status: 'Deducted',
    outstanding: '0.00',
  });
  expect(await textOfPdf(await supplier.download(chargedDamagesApi.pdf, { id }))).toContain(next.pv_number);
});

test('waiving damages that are deducted in part keeps that part, in the ledger too', async () => {
  const { id, move } = await drafted(130);
  await move('Issued');
  expect(await addApprovedVoucher(api)).toMatchObject({ total: '0.00', status: 'Paid' });
  await move('Waived');
  expect(await finance.call(damagesApi.get, { id })).toMatchObject({
    status: 'Deducted',
    total: '109.00',
    outstanding: '0.00',
  });
  const { rows } = await sql`
    select sum(amount) as balance from journal_lines join payables on payables.id = payable_id
    where item_type = 'Damages' and payables.document_id = ${id}`.execute(api.db);
  expect(rows).toEqual([{ balance: '0.00' }]);
  expect(await addVoucher(api)).toMatchObject({ total: '109.00' });
});

test('a correction keeps the rate of its breach, and a rate does not reach back', async () => {
  const supplier_contract_id = api.ids.supplierContract('HBS-FM-BRI');
  const correct = ({ id }: { id: number }) =>
    officer.call(orderKpiApi.update, {
      id,
      completed_date: api.clock.now.toISOString(),
      responded_at: api.clock.now.toISOString(),
      attended_at: api.clock.now.toISOString(),
      remark: 'By the site log',
    });
  const { order, damages } = await drafted(130);
  const [rate] = (await manager.call(damageRatesApi.list, { supplier_contract_id })).items;
  expect(await manager.fail(damageRatesApi.update, { ...rate, max_amount: '10.00' })).toEqual(
    refusal(422, 'below the rate', 'max_amount'),
  );
  await manager.call(damageRatesApi.delete, { ids: [rate.id] });
  await correct(order);
  expect(await damages()).toMatchObject([{ status: 'Draft', total: '150.00' }]);

  const uncharged = await addLateOrder(api, 130);
  const completed = api.clock.now.getTime();
  api.clock.advance(60_000);
  await manager.call(damageRatesApi.create, { supplier_contract_id, rate: '500.00' });
  api.clock.set(completed);
  await correct(uncharged.order);
  expect(await uncharged.damages()).toEqual([]);
});
