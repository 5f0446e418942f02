import { equals } from '@precinct/shared-api';
import { invoicesApi } from '@precinct/shared-api/finance';
import { ordersApi } from '@precinct/shared-api/orders';
import { addOrder, addVerifiedOrder, invoiceInput, refusal, statusesOf, usePrecinct } from '../../../testing';

const api = usePrecinct();
const finance = api.as('finance');
const line = (unit_price: string, quantity = '1') => ({ description: 'Work', quantity, unit_price });
const billable = async (id: number) =>
  (await finance.call(invoicesApi.billableOrders, { filter: { id: equals(id) } })).items;

describe('GST', () => {
  test('worked example, Tax: net 11.50 gives GST 1.04', async () => {
    const input = invoiceInput(await addVerifiedOrder(api));
    const amounts = {
      amount: '11.50',
      gst: '1.04',
      total: '12.54',
      lines: [{ tax_code: 'TX', tax_rate: '9.00' }],
    };
    expect(await finance.call(invoicesApi.price, input)).toMatchObject(amounts);
    expect(await finance.call(invoicesApi.create, input)).toMatchObject(amounts);
  });

  test('worked example, Tax: three lines of 10.05 give 2.70, which stays in the list and the export', async () => {
    const order = await addVerifiedOrder(api, { lines: [line('10.05'), line('10.05'), line('10.05')] });
    const { id, ...invoice } = await finance.call(invoicesApi.create, invoiceInput(order));
    expect(invoice).toMatchObject({ amount: '30.15', gst: '2.70', total: '32.85' });
    const filter = { id: equals(id) };
    expect(await finance.call(invoicesApi.list, { filter })).toMatchObject({ items: [{ gst: '2.70' }] });
    expect(String(await finance.download(invoicesApi.export, { filter, columns: ['gst'] }))).toBe(
      '\ufeffGST\r\n2.70\r\n',
    );
  });

  test.each([
    ['2023-12-31', '8.00'],
    ['2024-01-01', '9.00'],
  ])('on 100.00 dated %s is %s', async (invoice_date, gst) => {
    const order = await addVerifiedOrder(api, { lines: [line('100')] });
    expect(await finance.call(invoicesApi.price, { ...invoiceInput(order), invoice_date })).toMatchObject({
      gst,
    });
  });

  test('is not charged by a supplier that is not registered', async () => {
    const order = await addVerifiedOrder(api, {
      supplier_id: api.ids.company.greenleaf,
      lines: [line('180')],
    });
    expect(await finance.call(invoicesApi.create, invoiceInput(order))).toMatchObject({
      gst: '0.00',
      total: '180.00',
      lines: [{ tax_code: 'NR' }],
    });
  });
});

describe('matching', () => {
  test('parts of a line add up to the order despite rounding, and no more can be billed', async () => {
    const order = await addVerifiedOrder(api, { lines: [line('10.05', '1.5')] });
    const billHalf = async () => (await finance.call(invoicesApi.create, invoiceInput(order, '0.5'))).amount;
    expect([order.total, await billHalf()]).toEqual(['15.08', '5.03']);
    expect(await billable(order.id)).toMatchObject([
      { billable_amount: '10.05', lines: [{ qty_billable: '1.000' }] },
    ]);
    expect(await finance.fail(invoicesApi.create, invoiceInput(order, '1.001'))).toEqual(
      refusal(422, 'has only 1 delivered', 'lines.0.quantity'),
    );
    expect([await billHalf(), await billHalf()]).toEqual(['5.03', '5.02']);
    expect(await billable(order.id)).toEqual([]);
  });

  test("refuses unfinished work, another supplier's order, a repeated line and a future date", async () => {
    const input = invoiceInput(await addVerifiedOrder(api));
    const book = (changes: object) => finance.fail(invoicesApi.create, { ...input, ...changes });
    expect(await book(invoiceInput(await addOrder(api)))).toEqual(refusal(422, 'Only a Verified order'));
    expect(await book({ supplier_id: api.ids.company.keystone })).toEqual(
      refusal(422, 'another contract or supplier'),
    );
    expect(await book({ lines: [...input.lines, ...input.lines] })).toEqual(refusal(422, 'only once'));
    expect(await book({ invoice_date: '2026-04-16' })).toEqual(refusal(422, 'future', 'invoice_date'));
  });

  test('bills a line once when several people try at the same moment', async () => {
    const order = await addVerifiedOrder(api);
    expect(
      await statusesOf([1, 2, 3, 4].map(() => finance.send(invoicesApi.create, invoiceInput(order)))),
    ).toEqual([200, 422, 422, 422]);
    expect(await finance.call(invoicesApi.list, { order_id: order.id })).toMatchObject({ total: 1 });
  });

  test('either bills or cancels an order, when both are tried at once', async () => {
    const order = await addVerifiedOrder(api);
    const cancel = { id: order.id, status: 'Cancelled', c_remark: 'Not needed' };
    expect(
      await statusesOf([
        finance.send(invoicesApi.create, invoiceInput(order)),
        api.as('admin').send(ordersApi.setStatus, cancel),
      ]),
    ).toEqual([200, 422]);
  });

  test('a billed order cannot be cancelled until its invoice is deleted, which frees number and quantity', async () => {
    const order = await addVerifiedOrder(api);
    const input = invoiceInput(order);
    const { id, invoice_number } = await finance.call(invoicesApi.create, input);
    const cancel = { id: order.id, status: 'Cancelled', c_remark: 'Not needed' } as const;
    expect(await api.as('officer').fail(ordersApi.setStatus, cancel)).toEqual(
      refusal(422, `billed on ${invoice_number}`),
    );

    await finance.call(invoicesApi.delete, { ids: [id] });
    const again = await finance.call(invoicesApi.create, input);
    await finance.call(invoicesApi.delete, { ids: [again.id] });
    expect(await api.as('officer').call(ordersApi.setStatus, cancel)).toMatchObject({
      order_status: 'Cancelled',
    });
  });
});

describe("a supplier's invoice number", () => {
  const numbered = async (supplier_invoice_ref_no: string, changes = {}) => ({
    ...invoiceInput(await addVerifiedOrder(api, changes)),
    supplier_invoice_ref_no,
  });

  test('worked example, Invoices: booked on 31 March and again on 1 April, the second is refused, naming the first', async () => {
    const first = await finance.call(invoicesApi.create, {
      ...(await numbered('BL 1001')),
      invoice_date: '2026-03-31',
    });
    expect(
      await finance.fail(invoicesApi.create, { ...(await numbered('bl1001')), invoice_date: '2026-04-01' }),
    ).toEqual(refusal(422, `already booked, as ${first.invoice_number}`, 'supplier_invoice_ref_no'));
    const ofAnother = await numbered('BL 1001', {
      supplier_id: api.ids.company.greenleaf,
      lines: [line('5')],
    });
    expect(await finance.call(invoicesApi.create, ofAnother)).toMatchObject({
      supplier_invoice_ref_no: 'BL 1001',
    });
  });

  test('is booked once when two orders race for it', async () => {
    const inputs = [await numbered('BL 2002'), await numbered('BL 2002')];
    const answers = await Promise.all(inputs.map((input) => finance.send(invoicesApi.create, input)));
    expect(answers.flatMap((answer) => answer.json().error?.message ?? [])).toEqual([
      expect.stringContaining('already booked'),
    ]);
  });
});
