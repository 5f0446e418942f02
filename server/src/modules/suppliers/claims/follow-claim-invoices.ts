import { logActivity, type Subscription, updateRecord } from '../../../platform';
import { invoiceWithdrawn } from '../../finance';

/** A claim that loses its invoice waits again, unless another for its month already does, which then has its visits. */
export const followClaimInvoices: Subscription = invoiceWithdrawn.subscribe(async (ctx, invoice) => {
  const claims = ctx.db.selectFrom('maintenance_claims').selectAll();
  const claim = await claims.where('ap_invoice_id', '=', invoice.id).forNoKeyUpdate().executeTakeFirst();
  if (!claim) return;
  const { id, contract_id, supplier_id, month } = claim;
  const waiting = await claims
    .where((where) => where.and({ contract_id, supplier_id, month, status: 'Submitted' }))
    .executeTakeFirst();
  await updateRecord(
    ctx,
    'maintenance_claims',
    { id },
    { status: waiting ? 'Withdrawn' : 'Submitted', ap_invoice_id: null },
  );
  if (!waiting) await ctx.db.deleteFrom('claimed_visits').where('claim_id', '=', id).execute();
  await logActivity(ctx, 'maintenance_claims', id, {
    action: invoice.words,
    remark: waiting ? `Its visits are now on ${waiting.claim_number}` : 'It waits to be decided again',
  });
});
