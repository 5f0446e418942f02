import { anyOf, equals } from '@precinct/shared-api';
import { budgetEntriesApi, budgetsApi, trackingApi } from '@precinct/shared-api/budgets';
import { expensesApi, invoicesApi } from '@precinct/shared-api/finance';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  addApprovedCredit,
  addBudgetedCode,
  addOrder,
  addVerifiedOrder,
  currentBudget,
  freeLine,
  invoiceInput,
  orderInput,
  refusal,
  statusesOf,
  toBrightline,
  trackingOf,
  usePrecinct,
  verify,
} from '../../testing';

const api = usePrecinct();
const [admin, manager, finance] = [api.as('admin'), api.as('manager'), api.as('finance')];
const leftOf = async (code: number) =>
  trackingOf(api, code).then(({ committed, actual, balance }) => ({ committed, actual, balance }));
const setRule = (overspend_rule: 'Warn' | 'Block') =>
  api.db
    .updateTable('contract_settings')
    .set({ overspend_rule })
    .where('contract_id', '=', api.ids.contract.harbour)
    .execute();
const spending = (code: number, price: string, quantity?: string) => ({
  lines: [freeLine(price, quantity, code)],
});

async function spend(fm_code_id: number, amount: string) {
  const { id } = await finance.call(expensesApi.create, {
    ...toBrightline(api),
    description: 'Spent',
    amount,
    fm_code_id,
  });
  return finance.send(expensesApi.move, { ids: [id], status: 'Submitted' });
}

afterEach(() => setRule('Warn'));

describe('tracking', () => {
  test('worked example, Budget: of 20,000 with 11,000 spent, an order of 5,000 leaves 4,000 before and after its invoice', async () => {
    const code = await addBudgetedCode(api, '20000');
    await spend(code, '11000');
    const order = await addVerifiedOrder(api, spending(code, '5000'));
    expect(await leftOf(code)).toEqual({ committed: '5000.00', actual: '11000.00', balance: '4000.00' });
    const invoice = await finance.call(invoicesApi.create, invoiceInput(order));
    expect(await leftOf(code)).toMatchObject({ balance: '4000.00' });
    await verify(api, invoice);
    expect(await leftOf(code)).toEqual({ committed: '0.00', actual: '16000.00', balance: '4000.00' });
    expect((await manager.call(trackingApi.ofOrder, order)).balances).toMatchObject([
      { amount: '5000.00', balance: '4000.00', is_over: false },
    ]);
  });

  test('cancelling or closing an order releases the rest, and a credit note lowers the actual', async () => {
    const code = await addBudgetedCode(api, '1000');
    await admin.call(ordersApi.setStatus, {
      id: (await addOrder(api, spending(code, '500'))).id,
      status: 'Cancelled',
      c_remark: 'Not needed',
    });
    expect(await leftOf(code)).toEqual({ committed: '0.00', actual: '0.00', balance: '1000.00' });
    const order = await addVerifiedOrder(api, spending(code, '100', '4'));
    const { lines } = await verify(api, await finance.call(invoicesApi.create, invoiceInput(order, '1')));
    expect(await leftOf(code)).toMatchObject({ committed: '300.00', actual: '100.00' });
    await admin.call(ordersApi.setStatus, { id: order.id, status: 'Closed' });
    await addApprovedCredit(api, '10.00', lines[0]!.id);
    expect(await leftOf(code)).toEqual({ committed: '0.00', actual: '90.00', balance: '910.00' });
    const { months } = await trackingOf(api, code);
    expect(months.find(({ calendar_month }) => calendar_month === '2026-04-01')).toMatchObject({
      budget: '83.34',
      actual: '90.00',
    });
  });

  test('counts GST that the company cannot claim back', async () => {
    const code = await addBudgetedCode(api, '1000');
    const register = (is_gst_registered: boolean) =>
      api.db
        .updateTable('organizations')
        .set({ is_gst_registered })
        .where('id', '=', api.ids.company.council)
        .execute();
    await register(false);
    const order = await addVerifiedOrder(api, spending(code, '100'));
    const before = await leftOf(code);
    await verify(api, await finance.call(invoicesApi.create, invoiceInput(order))).finally(() =>
      register(true),
    );
    expect([before, await leftOf(code)]).toMatchObject([
      { committed: '109.00' },
      { committed: '0.00', actual: '109.00' },
    ]);
  });
});

describe('overspending', () => {
  test('is noted on the order where the contract warns', async () => {
    const { timeline } = await addOrder(api, spending(await addBudgetedCode(api, '100'), '100.01'));
    expect(timeline).toContainEqual(
      expect.objectContaining({ action: 'Over budget', remark: expect.stringContaining('$0.01 over') }),
    );
  });

  test('is refused where it blocks: for an order, a variation and an expense, but not for an emergency', async () => {
    const code = await addBudgetedCode(api, '100');
    await setRule('Block');
    expect(await admin.fail(ordersApi.create, orderInput(api, spending(code, '100.01')))).toEqual(
      refusal(422, '$0.01 over its budget'),
    );
    const { id, lines } = await addOrder(api, spending(code, '100'));
    expect(
      await admin.fail(ordersApi.vary, { id, reason: 'More', lines: [{ ...lines[0]!, quantity: '2' }] }),
    ).toEqual(refusal(422, '$100.00 over'));
    expect((await spend(code, '0.01')).statusCode).toBe(422);
    expect(await addOrder(api, { ...spending(code, '50'), is_emergency: true })).toMatchObject({
      order_status: 'Issued',
    });
  });

  test('of 20 simultaneous orders for the last of a budget, exactly one succeeds', async () => {
    const input = orderInput(api, spending(await addBudgetedCode(api, '100'), '60'));
    await setRule('Block');
    const attempts = Array.from({ length: 20 }, (_, at) =>
      admin.send(ordersApi.create, { ...input, order_type: at % 2 ? 'Corrective' : 'Reactive' }),
    );
    expect(await statusesOf(attempts)).toEqual([200, ...Array(19).fill(422)]);
  });
});

describe('a budget', () => {
  test('counts a revision once it is approved, and never below zero', async () => {
    const fm_code_id = await addBudgetedCode(api, '500');
    const { id } = await currentBudget(api);
    const entry = await manager.call(budgetEntriesApi.create, {
      budget_header_id: id,
      fm_code_id,
      description: 'Cut',
      total: '-500.01',
    });
    expect(entry).toMatchObject({ status: 'rev-draft', entry_type: 'Revision' });
    expect(await trackingOf(api, fm_code_id)).toMatchObject({ budget: '500.00' });
    expect(await manager.fail(budgetsApi.submit, { id })).toEqual(refusal(422, 'below zero'));
    await manager.call(budgetEntriesApi.delete, { ids: [entry.id] });
    const approved = await manager.call(budgetEntriesApi.list, {
      budget_header_id: id,
      filter: { fm_code_id: equals(fm_code_id) },
    });
    expect(await manager.fail(budgetEntriesApi.update, approved.items[0]!)).toEqual(
      refusal(422, 'Add a revision'),
    );
  });

  test('is cloned into a year of its own, with its revisions merged and raised', async () => {
    const { id, total_budget_revenue } = await currentBudget(api);
    expect(await manager.fail(budgetsApi.clone, { id, financial_year_start: '2026-12-01' })).toEqual(
      refusal(422, 'overlaps', 'financial_year_start'),
    );
    const copy = await manager.call(budgetsApi.clone, {
      id,
      financial_year_start: '2030-04-15',
      change_percent: '10',
    });
    expect([total_budget_revenue, copy]).toMatchObject([
      '6000.00',
      {
        name: 'FY2030/31',
        status: 'Draft',
        financial_year_end: '2031-03-31',
        total_budget_revenue: '6600.00',
      },
    ]);
    const { items } = await manager.call(budgetEntriesApi.list, {
      budget_header_id: copy.id,
      filter: { fm_code: anyOf(['RM-LAND']) },
    });
    expect(items).toMatchObject([{ entry_type: 'Original', total: '4620.00' }]);
  });
});
