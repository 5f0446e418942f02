import { anyOf, equals, type InputOf } from '@precinct/shared-api';
import { awaitingApi } from '@precinct/shared-api/approvals';
import { paymentFilesApi } from '@precinct/shared-api/bank';
import { budgetEntriesApi, budgetsApi, trackingApi } from '@precinct/shared-api/budgets';
import { fmCodesApi } from '@precinct/shared-api/contracts';
import {
  creditNotesApi,
  damagesApi,
  invoicesApi,
  type offsetsApi,
  type PayableType,
  vouchersApi,
} from '@precinct/shared-api/finance';
import { ledgerApi } from '@precinct/shared-api/ledger';
import type { ordersApi } from '@precinct/shared-api/orders';
import { addVerifiedOrder, invoiceInput, unique } from './records';
import { TODAY } from './stores';
import type { TestApi } from './use-precinct';

// Finance documents for Harbourside Estate and Brightline. A test names only what it is about.

export { resultFileFor, statementFile } from '../demo/finance/bank-files';
export { COUNCIL_ACCOUNT } from '../demo/finance/open-books';

export const freeLine = (unit_price: string, quantity = '1', fm_code_id?: number) => ({
  description: 'Work',
  quantity,
  unit_price,
  fm_code_id,
});

export const toBrightline = ({ ids }: TestApi) => ({
  client_contract_id: ids.contract.harbour,
  pay_to_id: ids.company.brightline,
});

export async function verify(api: TestApi, { id }: { id: number }) {
  const finance = api.as('finance');
  if ((await finance.call(invoicesApi.get, { id })).status === 'Draft')
    await finance.call(invoicesApi.move, { ids: [id], status: 'Pending Verification' });
  await finance.call(invoicesApi.move, { ids: [id], status: 'Verified' });
  return finance.call(invoicesApi.get, { id });
}

export async function addInvoice(
  api: TestApi,
  net = '100.00',
  order?: Partial<InputOf<typeof ordersApi.create>>,
) {
  return api
    .as('finance')
    .call(
      invoicesApi.create,
      invoiceInput(await addVerifiedOrder(api, { lines: [freeLine(net)], ...order })),
    );
}

export const addVerifiedInvoice = async (...given: Parameters<typeof addInvoice>) =>
  verify(given[0], await addInvoice(...given));

export async function sourceOf(api: TestApi, item_type: PayableType, { id }: { id: number }) {
  const payable = api.db
    .selectFrom('payables')
    .select('id as source_id')
    .where('item_type', '=', item_type)
    .where('document_id', '=', id);
  return payable.executeTakeFirstOrThrow();
}

type Approvable = typeof vouchersApi | typeof creditNotesApi | typeof offsetsApi;

/** Submitted by the finance officer, and approved by the approver. */
export async function approve(api: TestApi, kind: Approvable, { id }: { id: number }) {
  await api
    .as('finance')
    .call(kind.move as typeof offsetsApi.move, { ids: [id], status: 'Pending Approval' });
  await api.as('approver').call(kind.decide, { document_id: id, decision: 'Approved' });
}

export async function addVoucher(api: TestApi, changes?: Partial<InputOf<typeof vouchersApi.create>>) {
  const ap_invoice_ids =
    changes?.ap_invoice_ids ?? (changes?.pv_line_items ? [] : [(await addVerifiedInvoice(api)).id]);
  return api.as('finance').call(vouchersApi.create, { ...toBrightline(api), ...changes, ap_invoice_ids });
}

export async function addApprovedVoucher(...given: Parameters<typeof addVoucher>) {
  const [api] = given;
  const { id } = await addVoucher(...given);
  await approve(api, vouchersApi, { id });
  return api.as('finance').call(vouchersApi.get, { id });
}

export const payByCheque = (api: TestApi, { id }: { id: number }, paid_date = TODAY) =>
  api
    .as('finance')
    .call(vouchersApi.pay, { id, payment_mode: 'Cheque', paid_date, payment_reference: unique('C') });

export const creditInput = (api: TestApi, items: InputOf<typeof creditNotesApi.create>['items']) => ({
  ...toBrightline(api),
  supplier_ref_no: unique('CN'),
  items,
});

export async function addApprovedCredit(api: TestApi, item_amount: string, ap_invoice_line_id?: number) {
  const note = await api
    .as('finance')
    .call(
      creditNotesApi.create,
      creditInput(api, [{ item_amount, ap_invoice_line_id, item_description: 'Rebate' }]),
    );
  await approve(api, creditNotesApi, note);
  return note;
}

export const damagesInput = ({ ids }: TestApi, total = '50.00') => ({
  client_contract_id: ids.contract.harbour,
  supplier_id: ids.company.brightline,
  total,
  reasons: 'Late',
});

export async function addIssuedDamages(api: TestApi, total?: string) {
  const claim = await api.as('finance').call(damagesApi.create, damagesInput(api, total));
  await api.as('finance').call(damagesApi.move, { ids: [claim.id], status: 'Issued' });
  return claim;
}

export const addFmCode = async (api: TestApi, description = 'Test code') =>
  (
    await api
      .as('admin')
      .call(fmCodesApi.create, { contract_id: api.ids.contract.harbour, fm_code: unique('FM'), description })
  ).id;

export async function addPaymentFile(api: TestApi, vouchers: { id: number }[]) {
  const finance = api.as('finance');
  const { file } = await finance.call(paymentFilesApi.create, {
    ids: vouchers.map(({ id }) => id),
    mode: 'GIRO',
    value_date: TODAY,
  });
  return { ...file, content: String(await finance.download(paymentFilesApi.download, { id: file.id })) };
}

export const accountId = async (api: TestApi, code: string) =>
  (
    await api.db
      .selectFrom('accounts')
      .select('id')
      .where('company_id', '=', api.ids.company.council)
      .where('gl_code', '=', code)
      .executeTakeFirstOrThrow()
  ).id;

/** A journal's lines, as account code and amount. A debit is positive. */
export async function entriesOf(api: TestApi, journal: { id: number } | undefined) {
  const { lines } = await api.as('finance').call(ledgerApi.journal, { id: journal!.id });
  return lines.map(({ gl_code, debit, credit }) => `${gl_code} ${debit ?? `-${credit}`}`);
}

/** Harbourside's approved budget for this year. */
export async function currentBudget(api: TestApi) {
  const filter = { contract_id: equals(api.ids.contract.harbour), status: anyOf(['Approved']) };
  return (await api.as('manager').call(budgetsApi.list, { filter })).items[0]!;
}

/** A new FM code with this much in the year's budget. */
export async function addBudgetedCode(api: TestApi, total: string) {
  const [fm_code_id, { id, revision_status }] = [await addFmCode(api), await currentBudget(api)];
  const manager = api.as('manager');
  if (revision_status === 'Pending Approval') await manager.call(budgetsApi.withdraw, { id });
  await manager.call(budgetEntriesApi.create, {
    budget_header_id: id,
    fm_code_id,
    description: 'Test',
    total,
  });
  await manager.call(budgetsApi.submit, { id });
  const { items } = await api
    .as('approver')
    .call(awaitingApi.list, { filter: { document_type: anyOf(['Budget']) } });
  await api
    .as('approver')
    .call(awaitingApi.decide, { ids: items.map((level) => level.id), decision: 'Approved' });
  return fm_code_id;
}

export async function trackingOf(api: TestApi, fmCodeId: number) {
  const budget_header_id = (await currentBudget(api)).id;
  return (
    await api.as('manager').call(trackingApi.list, { budget_header_id, filter: { id: equals(fmCodeId) } })
  ).items[0]!;
}
