import { formatMoney, formatMonth } from '@precinct/shared-api';
import { withIds } from '../../../platform';
import { defineNotices, userMay } from '../../notifications';

export const claimNotices = defineNotices('maintenance_claim', async ({ db }, ids) => {
  const claims = await db
    .selectFrom('maintenance_claims as claim')
    .innerJoin('organizations as supplier', 'supplier.id', 'claim.supplier_id')
    .selectAll('claim')
    .select('supplier.name as supplier')
    .where(withIds(ids, 'claim.id'))
    .execute();
  return Promise.all(
    claims.map(async ({ id, contract_id, supplier_id, supplier, claim_number, ...claim }) => {
      const deciders = await db
        .selectFrom('users')
        .select('id')
        .where('is_super', '=', false)
        .where(userMay('maintenance_claim:allow_decide_claim', { contract_id, property_id: null }))
        .execute();
      return {
        ids: [id],
        contract_id,
        property_id: null,
        supplier_id,
        state: claim.status,
        page: `/v2/maintenance-claims/${id}`,
        supplierPage: `/supplier-portal/maintenance-claims/${id}`,
        values: {
          claim_number,
          supplier,
          month: formatMonth(claim.month),
          claimed: formatMoney(claim.claimed_amount),
        },
        users: { 'Person in charge': deciders.map((user) => user.id), Author: [claim.created_by] },
      };
    }),
  );
});
