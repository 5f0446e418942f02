import { shareOf } from '@precinct/shared-api';
import { notificationsApi, qrApi } from '@precinct/shared-api/bank';
import {
  creditNotesApi,
  damagesApi,
  expensesApi,
  offsetsApi,
  payeesApi,
  sourcesApi,
  vouchersApi,
} from '@precinct/shared-api/finance';
import { chartApi, manualJournalsApi } from '@precinct/shared-api/ledger';
import { recordNotice } from '../../modules/bank';
import { type Context, type SystemContext, todayAt } from '../../platform';
import { decideAll } from '../add-approvals';
import { call } from '../call';
import type { PersonKey } from '../people';
import type { Demo } from '../set-up-estates';
import { daysAgo, type Step } from '../steps';
import { COUNCIL_ACCOUNT, fmCodesOf } from './open-books';

async function fmCodeId(ctx: Context, contractId: number, code: string): Promise<number | undefined> {
  return (await fmCodesOf(ctx, contractId)).find(({ fm_code }) => fm_code === code)?.id;
}

/** Expenses, a credit note, damages with their offset, a manual journal and PayNow codes, all at Harbourside. */
export function sundrySteps(system: SystemContext, demo: Demo): Step[] {
  const contract_id = demo.contract.harbour;
  const onContract = { client_contract_id: contract_id };
  const on = (days: number, by: PersonKey, act: Step['act']): Step => ({
    at: daysAgo(system, days),
    by,
    act,
  });

  const expense = (
    days: number,
    payee: string,
    code: string,
    description: string,
    amount: string,
    isDraft = false,
  ): Step =>
    on(days, 'finance', async (ctx) => {
      const [{ id: pay_to_id = 0 } = {}] = (
        await call(ctx, payeesApi.search, { contract_id, pay_to_type: 'Other', search: payee })
      ).items;
      const details = {
        description,
        amount,
        reference: `${payee.slice(0, 3).toUpperCase()}-${7300 - Math.round(days)}`,
        fm_code_id: await fmCodeId(ctx, contract_id, code),
      };
      const { id } = await call(ctx, expensesApi.create, {
        ...onContract,
        ...details,
        pay_to_type: 'Other',
        pay_to_id,
      });
      if (!isDraft) await call(ctx, expensesApi.move, { ids: [id], status: 'Submitted' });
    });

  async function payByCheque(ctx: Context): Promise<void> {
    const { items } = await call(ctx, sourcesApi.list, { contract_id, pay_to_type: 'Other' });
    const { vouchers } = await call(ctx, vouchersApi.run, {
      ids: items.map(({ id }) => id),
      due_by: await todayAt(ctx, contract_id),
      payment_mode: 'Cheque',
      submits: true,
    });
    await decideAll(await demo.as('approver', ctx.now), 'Payment Voucher');
    for (const { id } of vouchers)
      await call(ctx, vouchersApi.pay, {
        id,
        payment_mode: 'Cheque',
        paid_date: await todayAt(ctx, contract_id),
        payment_reference: '300417',
      });
  }

  const credit = (days: number, supplier: 'brightline' | 'keystone', item_description: string): Step =>
    on(days, 'finance', async (ctx) => {
      const pay_to_id = demo.company[supplier];
      const [line] = (await call(ctx, creditNotesApi.invoiceLines, { contract_id, supplier_id: pay_to_id }))
        .items;
      const items = [
        {
          ap_invoice_line_id: line?.id,
          item_description,
          item_amount: shareOf(line?.creditable_amount ?? '80.00', '1', '4'),
        },
      ];
      const { id } = await call(ctx, creditNotesApi.create, {
        ...onContract,
        pay_to_id,
        supplier_ref_no: `${supplier.slice(0, 3).toUpperCase()}/CN/${310 + pay_to_id}`,
        items,
      });
      await call(ctx, creditNotesApi.move, { ids: [id], status: 'Pending Approval' });
    });

  const claim = (
    days: number,
    supplier: 'brightline' | 'keystone',
    total: string,
    reasons: string,
    dispute?: string,
  ): Step =>
    on(days, 'manager', async (ctx) => {
      const { id } = await call(ctx, damagesApi.create, {
        ...onContract,
        supplier_id: demo.company[supplier],
        total,
        reasons,
      });
      await call(ctx, damagesApi.move, { ids: [id], status: 'Issued' });
      if (dispute) await call(ctx, damagesApi.move, { ids: [id], status: 'Disputed', remark: dispute });
    });

  async function offset(ctx: Context): Promise<void> {
    const pay_to_id = demo.company.keystone;
    const { items: sources } = await call(ctx, sourcesApi.list, { contract_id, pay_to_id });
    const { id } = await call(ctx, offsetsApi.create, {
      ...onContract,
      pay_to_id,
      items: sources.map((source) => ({ source_id: source.id })),
    });
    await call(ctx, offsetsApi.move, { ids: [id], status: 'Pending Approval' });
    await decideAll(await demo.as('approver', ctx.now), 'Offset');
  }

  async function takeBooking(ctx: Context): Promise<void> {
    const { reference } = await call(ctx, qrApi.create, {
      contract_id,
      description: 'Community hall, one evening',
      amount: '180.00',
    });
    await call(ctx, qrApi.create, { contract_id, description: 'Replacement access cards' });
    const data = {
      notificationId: `N${reference.slice(2)}`,
      accountNumber: COUNCIL_ACCOUNT,
      amount: '180.00',
      payNowIndicator: 'Y',
      yourReference: reference,
      originatorAccountName: 'Tan Siew Hong',
    };
    await recordNotice(
      ctx,
      demo.company.council,
      notificationsApi.receive.input.parse({ event: 'credit-notification', data }),
    );
  }

  return [
    expense(43, 'Island', 'UTIL', 'Electricity for the common areas', '4312.60'),
    expense(21, 'Residents', 'ADMIN', 'Notices for the annual meeting', '264.00'),
    on(20, 'finance', payByCheque),
    claim(19, 'keystone', '250.00', 'Debris was left in the service road overnight'),
    on(18, 'finance', offset),
    expense(13, 'Island', 'UTIL', 'Electricity for the common areas', '4478.15'),
    credit(8.6, 'brightline', 'Less was used than billed'),
    on(8.4, 'approver', (ctx) => decideAll(ctx, 'Credit Note')),
    on(5, 'finance', takeBooking),
    claim(
      4,
      'brightline',
      '150.00',
      'Nobody came to the monthly site meeting',
      'The supplier says that it was not told of the new date',
    ),
    credit(0.7, 'keystone', 'Goodwill for the late finish'),
    expense(0.5, 'Island', 'UTIL', 'Temporary supply for the festive lights', '186.40', true),
    on(2, 'finance', (ctx) => reclassify(ctx, contract_id)),
  ];
}

async function reclassify(ctx: Context, contract_id: number): Promise<void> {
  const accountId = async (search: string): Promise<number> =>
    (await call(ctx, chartApi.search, { contract_id, search })).items[0]?.id ?? 0;
  const description = 'Hall booking, received by PayNow';
  const lines = [
    { account_id: await accountId('Other receipts'), debit: '180.00' },
    {
      account_id: await accountId('Hall bookings'),
      credit: '180.00',
      fm_code_id: await fmCodeId(ctx, contract_id, 'HALL'),
    },
  ];
  await call(ctx, manualJournalsApi.create, {
    contract_id,
    description,
    lines,
    document_date: await todayAt(ctx, contract_id),
    posting_status: 'Pending',
  });
}
