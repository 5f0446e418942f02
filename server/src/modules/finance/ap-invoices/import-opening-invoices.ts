import { addDays, field, sumMoney } from '@precinct/shared-api';
import { invoicesApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  authorize,
  defineImport,
  eachRow,
  finderOf,
  insertRecord,
  logActivity,
  nextNumber,
  refuse,
} from '../../../platform';
import { creditorCodeOn } from '../../contracts';
import { postOpeningInvoice } from '../../ledger';
import { authorship, documentDate } from '../documents/new-document';
import { addPayable } from '../payables/payables';
import { bookedAs, refuseRepeat } from './refuse-repeat';
import { payableTermsOf } from './verify-invoice';

type Values = Record<'supplier' | 'supplier_invoice_ref_no' | 'invoice_date' | 'due_date' | 'total', string>;

/** The invoices that earlier books left unpaid. They are Verified at once, and their journals are never exported. */
export const openingInvoiceImport = defineImport<Values, { contract_id: number }>(invoicesApi.importOpening, {
  kind: 'Unpaid invoices',
  fields: {
    supplier: {
      label: 'Supplier',
      kind: 'text',
      required: true,
      aliases: ['Supplier name', 'Creditor code', 'Vendor', 'Vendor name', 'Vendor no.', 'UEN'],
    },
    supplier_invoice_ref_no: {
      label: "Supplier's no.",
      kind: 'code',
      required: true,
      aliases: ['Invoice no.', 'Invoice number', 'External document no.', 'Reference'],
    },
    invoice_date: { label: 'Invoice date', kind: 'date', required: true, aliases: ['Date', 'Document date'] },
    due_date: { label: 'Due date', kind: 'date', aliases: ['Due'] },
    total: {
      label: 'Unpaid',
      kind: 'money',
      required: true,
      aliases: ['Outstanding', 'Remaining amount', 'Balance', 'Amount due'],
    },
  },
  rules: { supplier_invoice_ref_no: field.text(35), total: field.positiveMoney },
  async save(ctx, run) {
    const { contract_id } = run.params;
    authorize(ctx.actor, 'ap_invoice:create', { contract_id });
    // No order stands behind them, so booking them takes what a journal takes.
    authorize(ctx.actor, 'general_ledger:create', { contract_id });
    const linked = await ctx.db
      .selectFrom('vendor_linkings as link')
      .innerJoin('organizations', 'organizations.id', 'link.supplier_id')
      .select([
        'organizations.id',
        'name',
        'uen',
        'payment_term_days',
        creditorCodeOn(sql`'infinity'::date`).as('creditor_code'),
      ])
      .where('contract_id', '=', contract_id)
      .execute();
    const suppliers = finderOf(linked, 'supplier of this contract', ({ name, uen, creditor_code }) =>
      [name, uen, creditor_code].flatMap((one) => one ?? []),
    );

    return eachRow(
      ctx,
      run,
      ({ supplier, supplier_invoice_ref_no }) => [
        suppliers.find(supplier)?.id ?? supplier,
        supplier_invoice_ref_no,
      ],
      async ({ supplier_invoice_ref_no = '', total = '', ...values }) => {
        const {
          id: supplier_id,
          creditor_code,
          payment_term_days,
        } = suppliers.require(values.supplier ?? '', 'supplier');
        const invoice_date = await documentDate(
          ctx,
          contract_id,
          values.invoice_date ?? null,
          'invoice_date',
        );
        const due_date = values.due_date ?? addDays(invoice_date, payment_term_days);
        if (due_date < invoice_date) refuse('The due date is before the invoice date', 'due_date');
        const known = await bookedAs(ctx, supplier_id, supplier_invoice_ref_no);
        const isSame =
          known?.is_opening &&
          known.contract_id === contract_id &&
          known.invoice_date === invoice_date &&
          known.due_date === due_date &&
          known.total === sumMoney([total]);
        if (isSame) return 'unchanged';
        await refuseRepeat(ctx, supplier_id, supplier_invoice_ref_no);

        const invoice = await insertRecord(ctx, 'ap_invoices', {
          contract_id,
          supplier_id,
          creditor_code,
          supplier_invoice_ref_no,
          invoice_date,
          due_date,
          total,
          ...authorship(ctx),
          invoice_number: await nextNumber(ctx, 'AP', invoice_date),
          status: 'Verified',
          is_opening: true,
          amount: total,
          gst: '0',
        });
        await postOpeningInvoice(
          ctx,
          ...(await addPayable(ctx, payableTermsOf(invoice, 'From earlier books'))),
          invoice.total,
        );
        await logActivity(ctx, 'ap_invoices', invoice.id, { action: 'Brought forward from earlier books' });
        return 'created';
      },
    );
  },
});
