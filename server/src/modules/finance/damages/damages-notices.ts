import { formatMoney } from '@precinct/shared-api';
import { financeDocuments } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import { withIds } from '../../../platform';
import { defineNotices } from '../../notifications';

export const damagesNotices = defineNotices('damages', async ({ db }, ids) => {
  const claims = await db
    .selectFrom('damages')
    .innerJoin('organizations as supplier', 'supplier.id', 'damages.supplier_id')
    .leftJoin('orders', 'orders.id', 'damages.order_id')
    .selectAll('damages')
    .select(['supplier.name as supplier', 'fm_officer_id'])
    .select(
      sql<number[]>`array(
        select actor_id from activity_logs where work_item_type = 'damages' and work_item_id = damages.id and action = 'Issued'
      )`.as('issuers'),
    )
    .where(withIds(ids, 'damages.id'))
    .execute();
  return claims.map(({ id, contract_id, supplier_id, supplier, ...claim }) => ({
    ids: [id],
    contract_id,
    property_id: null,
    // A supplier hears nothing of what was never issued.
    supplier_id: claim.account_id === null ? null : supplier_id,
    state: claim.status,
    page: `${financeDocuments.Damages.address}/${id}`,
    supplierPage: `/supplier-portal/damages/${id}`,
    values: {
      damages_number: claim.ld_number,
      reason: claim.reasons,
      supplier,
      total: formatMoney(claim.total),
    },
    users: { 'Person in charge': [claim.fm_officer_id], Author: [claim.created_by, ...claim.issuers] },
  }));
});
