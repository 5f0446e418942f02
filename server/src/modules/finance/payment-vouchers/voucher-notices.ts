import { formatDate, formatMoney } from '@precinct/shared-api';
import { sql } from 'kysely';
import { withIds } from '../../../platform';
import { defineNotices } from '../../notifications';

export const voucherNotices = defineNotices('voucher', async ({ db }, ids) => {
  const vouchers = await db
    .selectFrom('payment_vouchers as voucher')
    .leftJoin('organizations as supplier', 'supplier.id', 'voucher.supplier_id')
    .leftJoin('payees', 'payees.id', 'voucher.payee_id')
    .selectAll('voucher')
    .select(sql<string>`coalesce(supplier.name, payees.name)`.as('payee'))
    .where(withIds(ids, 'voucher.id'))
    .execute();
  return vouchers.map(({ id, contract_id, supplier_id, payee, payment_reference, ...voucher }) => ({
    ids: [id],
    contract_id,
    property_id: null,
    supplier_id,
    state: voucher.status,
    page: `/v2/payment-voucher/${id}`,
    supplierPage: '/supplier-portal/invoices/payments',
    values: {
      voucher_number: voucher.pv_number,
      payee,
      payment_reference,
      total: formatMoney(voucher.total),
      paid_date: voucher.paid_date && formatDate(voucher.paid_date),
    },
    users: { Author: [voucher.created_by] },
  }));
});
