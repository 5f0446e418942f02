import type { Module } from '../../platform';
import { guardBilledDeliveries, guardBilledOrders } from './ap-invoices/guard-billed-orders';
import { invoiceNotices } from './ap-invoices/invoice-notices';
import { invoiceAttachments, invoiceRoutes } from './ap-invoices/invoice-routes';
import { creditNoteRoutes } from './credit-notes/credit-note-routes';
import { creditNoteApprovals } from './credit-notes/save-credit-note';
import { chargeBreaches } from './damages/charge-breaches';
import { chargedDamagesRoutes } from './damages/charged-damages';
import { damageRates } from './damages/damage-rates';
import { damagesNotices } from './damages/damages-notices';
import { damagesAttachments, damagesRoutes } from './damages/damages-routes';
import { addMonthEndWork } from './documents/month-end-work';
import { expenseAttachments, expenseRoutes } from './expenses/expense-routes';
import { offsetRoutes } from './offsets/offset-routes';
import { offsetApprovals } from './offsets/offsets';
import { sourceRoutes } from './payables/source-list';
import { payeeRoutes } from './payees/payees';
import { voucherApprovals } from './payment-vouchers/save-voucher';
import { voucherNotices } from './payment-vouchers/voucher-notices';
import { voucherRoutes } from './payment-vouchers/voucher-routes';
import { financeSearches } from './searches';
import { taxRoutes } from './tax/tax-codes';

export { bookInvoice } from './ap-invoices/book-invoice';
export { invoiceWithdrawn } from './ap-invoices/move-invoices';
export { bookedAs } from './ap-invoices/refuse-repeat';
export { creditNotes } from './credit-notes/save-credit-note';
export { chargedDamagesList } from './damages/charged-damages';
export { draftDamages } from './damages/damages';
export { authorship } from './documents/new-document';
export { expenseSubmitted } from './expenses/expense-routes';
export { printDocument } from './documents/print-document';
export { outstandingOf } from './payables/draws';
export { PAYEE, PAYEE_ACCOUNT, payeeJoins } from './payees/payee-columns';
export { setPayeeAccount } from './payees/payees';
export { paymentReturned, payVoucher, returnVoucher } from './payment-vouchers/pay-voucher';
export { IS_LIVE_TRANSFER } from './payment-vouchers/voucher-list';
export { taxFinder } from './tax/tax-finder';
export { withPrintedGst, workOutGst } from './tax/work-out-gst';

const approvables = [voucherApprovals, creditNoteApprovals, offsetApprovals];

export const financeModule: Module = {
  routes: [
    taxRoutes,
    payeeRoutes,
    invoiceRoutes,
    sourceRoutes,
    voucherRoutes,
    creditNoteRoutes,
    offsetRoutes,
    damagesRoutes,
    damageRates.routes,
    chargedDamagesRoutes,
    expenseRoutes,
  ].flat(),
  subscriptions: [
    invoiceNotices.subscription,
    voucherNotices.subscription,
    damagesNotices.subscription,
    ...chargeBreaches,
    guardBilledDeliveries,
    guardBilledOrders,
    addMonthEndWork,
    ...approvables.map(({ subscription }) => subscription),
  ],
  attachmentOwners: [
    invoiceAttachments,
    damagesAttachments,
    expenseAttachments,
    ...approvables.map(({ attachments }) => attachments),
  ],
  constraints: {
    ap_invoices_reference_key: {
      field: 'supplier_invoice_ref_no',
      message: "This supplier's invoice number is already booked",
    },
    credit_notes_reference_key: {
      field: 'supplier_ref_no',
      message: "This supplier's credit note number is already booked",
    },
    expenses_reference_key: {
      field: 'reference',
      message: "This payee's number is already booked on another expense",
    },
    damage_rates_key: {
      field: 'priority',
      message: 'This supplier contract has a rate for that priority already',
    },
    breaches_key: { field: 'order_id', message: "This order's breach is deducted already" },
    payees_name_key: { field: 'name', message: 'This contract has a payee of that name already' },
    tax_codes_code_key: { field: 'code', message: 'This tax code already exists' },
  },
  searches: financeSearches,
};
