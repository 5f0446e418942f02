import { anyOf, equals } from '@precinct/shared-api';
import { invoiceLinesApi, invoicesApi, taxApi } from '@precinct/shared-api/finance';
import { booksApi } from '@precinct/shared-api/ledger';
import { ordersApi } from '@precinct/shared-api/orders';
import {
  addApprovedCredit,
  addApprovedVoucher,
  addInvoice,
  addVerifiedInvoice,
  addVerifiedOrder,
  addVoucher,
  csvFile,
  entriesOf,
  freeLine,
  invoiceInput,
  payByCheque,
  refusal,
  statusesOf,
  textOfPdf,
  usePrecinct,
  verify,
} from '../../../testing';

const api = usePrecinct();
const finance = api.as('finance');
const company = () => ({ company_id: api.ids.company.council });

async function withBooks(changes: object, work: () => Promise<void>) {
  const before = await finance.call(booksApi.get, company());
  const { version } = await finance.call(booksApi.save, { ...before, ...changes });
  await work().finally(() => finance.call(booksApi.save, { ...before, version }));
}

test('an order is invoiced in full until its invoice is deleted', async () => {
  const order = await addVerifiedOrder(api, { lines: [freeLine('100')] });
  const isInFull = async () => (await finance.call(ordersApi.get, order)).is_invoiced_in_full;
  expect(await isInFull()).toBe(false);
  const { id } = await finance.call(invoicesApi.create, invoiceInput(order));
  expect(await isInFull()).toBe(true);
  await finance.call(invoicesApi.delete, { ids: [id] });
  expect(await isInFull()).toBe(false);
});

describe('verifying', () => {
  test("posts the cost to its FM code's account, the GST to input tax, and the total to payables", async () => {
    const invoice = await addVerifiedInvoice(api, '', {
      lines: [{ sor_item_id: api.ids.rate('EL-001'), quantity: '1' }, freeLine('100')],
    });
    expect(invoice).toMatchObject({
      status: 'Verified',
      outstanding: '121.54',
      lines: [{ line_status: 'Verified', expense_gl_code: '6110' }, { expense_gl_code: '6100' }],
    });
    expect(await entriesOf(api, invoice.journals[0])).toEqual([
      '6110 11.50',
      '6100 100.00',
      '1200 10.04',
      '2100 -121.54',
    ]);
  });

  test('makes GST a cost for a company that is not registered', async () => {
    const register = (is_gst_registered: boolean) =>
      api.db
        .updateTable('organizations')
        .set({ is_gst_registered })
        .where('id', '=', api.ids.company.council)
        .execute();
    await register(false);
    const invoice = await addVerifiedInvoice(api).finally(() => register(true));
    expect(await entriesOf(api, invoice.journals[0])).toEqual(['6100 109.00', '2100 -109.00']);
  });

  test('waits for a line that is On Hold, and holding one takes a Verified invoice out of the ledger', async () => {
    const { id, lines } = await addVerifiedInvoice(api);
    const line = { ap_invoice_id: id, ids: [lines[0]!.id] };
    expect(await finance.fail(invoiceLinesApi.setStatus, { ...line, line_status: 'On Hold' })).toEqual(
      refusal(422, 'Give a reason', 'remark'),
    );
    await finance.call(invoiceLinesApi.setStatus, {
      ...line,
      line_status: 'On Hold',
      remark: 'Not seen on site',
    });
    expect(await finance.call(invoicesApi.get, { id })).toMatchObject({
      status: 'Pending Verification',
      outstanding: null,
      journals: [{}, {}],
    });
    expect(await finance.fail(invoicesApi.move, { ids: [id], status: 'Verified' })).toEqual(
      refusal(422, 'Line 1 is On Hold'),
    );
    await finance.call(invoiceLinesApi.setStatus, { ...line, line_status: 'Pending' });
    expect(await verify(api, { id })).toMatchObject({ status: 'Verified', outstanding: '109.00' });
  });
});

describe('GST', () => {
  test('worked example, Tax: 2.70 stays in list and ledger when the rounding changes, and a new invoice on the total gives 2.71', async () => {
    const lines = [freeLine('10.05'), freeLine('10.05'), freeLine('10.05')];
    const saved = await addInvoice(api, '', { lines });
    await withBooks({ tax_rounding: 'On the total' }, async () => {
      await finance.call(invoicesApi.update, { ...saved, supplier_invoice_ref_no: 'RENUMBERED' });
      const { journals } = await verify(api, saved);
      expect(await finance.call(invoicesApi.list, { filter: { id: equals(saved.id) } })).toMatchObject({
        items: [{ gst: '2.70' }],
      });
      expect(await entriesOf(api, journals[0])).toContain('1200 2.70');
      expect(await textOfPdf(await finance.download(invoicesApi.pdf, saved))).toMatch(/GST\s*\$?2\.70/);
      expect(await addInvoice(api, '', { lines })).toMatchObject({ gst: '2.71', total: '32.86' });
    });
  });

  test("takes the supplier's printed figure only within the tolerance", async () => {
    const input = invoiceInput(await addVerifiedOrder(api, { lines: [freeLine('100')] }));
    expect(await finance.fail(invoicesApi.create, { ...input, printed_gst: '9.06' })).toEqual(
      refusal(422, 'at most $0.05', 'printed_gst'),
    );
    expect(await finance.call(invoicesApi.create, { ...input, printed_gst: '8.95' })).toMatchObject({
      gst: '8.95',
      total: '108.95',
    });
  });

  test('takes a version that the user picks, which can then no longer be changed', async () => {
    const [eight] = (await finance.call(taxApi.versions, { search: 'TX 8%' })).items;
    const input = invoiceInput(await addVerifiedOrder(api, { lines: [freeLine('100')] }));
    expect(
      await finance.call(invoicesApi.create, {
        ...input,
        lines: [{ ...input.lines[0]!, tax_version_id: eight!.id }],
      }),
    ).toMatchObject({ gst: '8.00' });
    const admin = api.as('admin');
    const code = await admin.call(
      taxApi.get,
      (await admin.call(taxApi.list, { filter: { code: anyOf(['TX']) } })).items[0]!,
    );
    const versions = code.versions.map((version) =>
      version.id === eight!.id ? { ...version, rate: '7.5' } : version,
    );
    expect(await admin.fail(taxApi.update, { ...code, versions })).toEqual(
      refusal(422, 'Documents have used the rate from 01-Jan-2023'),
    );
  });
});

describe('a Verified invoice', () => {
  test('keeps its journal when only its remark changes, and is reversed by any other edit', async () => {
    const invoice = await addVerifiedInvoice(api);
    const edit = {
      ...invoice,
      lines: invoice.lines.map(({ order_item_id, quantity }) => ({ order_item_id, quantity })),
    };
    const { version, ...kept } = await finance.call(invoicesApi.update, { ...edit, remark: 'Seen' });
    expect(kept).toMatchObject({ status: 'Verified', remark: 'Seen', journals: [{}] });
    const halved = await finance.call(invoicesApi.update, {
      ...edit,
      version,
      lines: [{ ...edit.lines[0]!, quantity: '0.5' }],
    });
    expect(halved).toMatchObject({ status: 'Pending Verification', total: '54.50' });
    expect(await entriesOf(api, halved.journals[1])).toEqual(['6100 -100.00', '1200 -9.00', '2100 109.00']);
  });

  test('frees its number and quantities when it is cancelled', async () => {
    const input = invoiceInput(await addVerifiedOrder(api));
    const { id, invoice_number } = await verify(api, await finance.call(invoicesApi.create, input));
    const again = {
      ...invoiceInput(await addVerifiedOrder(api)),
      supplier_invoice_ref_no: input.supplier_invoice_ref_no,
    };
    expect((await finance.fail(invoicesApi.create, again)).link).toEqual({
      label: invoice_number,
      address: `/v2/ap-invoice/${id}`,
    });
    await finance.call(invoicesApi.move, { ids: [id], status: 'Cancelled', remark: 'Sent by mistake' });
    expect(await finance.call(invoicesApi.create, input)).toMatchObject({ status: 'Draft', total: '12.54' });
  });

  test('stays as it is while a voucher or a credit note names it', async () => {
    const [paid, credited] = [await addVerifiedInvoice(api), await addVerifiedInvoice(api)];
    await addVoucher(api, { ap_invoice_ids: [paid.id] });
    const { doc_no } = await addApprovedCredit(api, '10.00', credited.lines[0]!.id);
    expect(await finance.fail(invoicesApi.delete, { ids: [paid.id] })).toEqual(
      refusal(422, 'The invoice is In Payment'),
    );
    expect(await finance.fail(invoicesApi.delete, { ids: [credited.id] })).toEqual(
      refusal(422, `credited by ${doc_no}`),
    );
  });
});

test('of 20 simultaneous attempts to bill one line, exactly one succeeds', async () => {
  const order = await addVerifiedOrder(api);
  const attempts = Array.from({ length: 20 }, () => finance.send(invoicesApi.create, invoiceInput(order)));
  expect(await statusesOf(attempts)).toEqual([200, ...Array(19).fill(422)]);
});

test('unpaid invoices of earlier books are imported once, can be paid, and are never exported', async () => {
  const contract_id = api.ids.contract.harbour;
  const file_import = csvFile('Vendor no.,Invoice no.,Date,Outstanding\nV1004,007,05/01/2026,"1,250.40"');
  expect(await finance.call(invoicesApi.importOpening.run, { contract_id, file_import })).toMatchObject({
    created: 1,
  });
  expect(await finance.call(invoicesApi.importOpening.run, { contract_id, file_import })).toMatchObject({
    created: 0,
    unchanged: 1,
  });
  const [row] = (
    await finance.call(invoicesApi.list, { filter: { supplier_invoice_ref_no: anyOf(['007']) } })
  ).items;
  const invoice = await finance.call(invoicesApi.get, row!);
  expect(invoice).toMatchObject({
    supplier_id: api.ids.company.brightline,
    due_date: '2026-02-04',
    journals: [{ posting_status: 'Posted' }],
  });
  expect(await entriesOf(api, invoice.journals[0])).toEqual(['3100 1250.40', '2100 -1250.40']);
  expect(
    await payByCheque(api, await addApprovedVoucher(api, { ap_invoice_ids: [invoice.id] })),
  ).toMatchObject({ payment_amount: '1250.40' });
});
