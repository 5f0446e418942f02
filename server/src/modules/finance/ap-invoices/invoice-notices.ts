import { formatDate, formatMoney } from '@precinct/shared-api';
import { withIds } from '../../../platform';
import { defineNotices } from '../../notifications';

export const invoiceNotices = defineNotices('invoice', async ({ db }, ids) => {
  const invoices = await db
    .selectFrom('ap_invoices')
    .innerJoin('organizations as supplier', 'supplier.id', 'ap_invoices.supplier_id')
    .selectAll('ap_invoices')
    .select('supplier.name as supplier')
    .where(withIds(ids, 'ap_invoices.id'))
    .execute();
  return invoices.map(({ id, contract_id, supplier_id, invoice_number, supplier, ...invoice }) => ({
    ids: [id],
    contract_id,
    property_id: null,
    supplier_id,
    state: invoice.status,
    page: `/v2/ap-invoice/${id}`,
    supplierPage: '/supplier-portal/invoices',
    values: {
      invoice_number,
      supplier,
      reference: invoice.supplier_invoice_ref_no,
      total: formatMoney(invoice.total),
      due_date: formatDate(invoice.due_date),
    },
    users: { Author: [invoice.created_by] },
  }));
});
