import {
  compareDecimals,
  formatCount,
  formatMoney,
  formatMonth,
  limits,
  type ParsedInputOf,
  type Permission,
  wallClock,
} from '@precinct/shared-api';
import type { claimsApi, ClaimStatus } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  authorize,
  type Context,
  isStaff,
  lockRecord,
  logActivity,
  refuse,
  STAFF_ONLY,
  updateRecord,
} from '../../../platform';
import { bookInvoice } from '../../finance';
import { orderJobs } from '../../jobs';
import { claimList, type ListedClaim, whyNotAccepted } from './claim-list';
import { claimNotices } from './claim-notices';
import { KEPT, tallyOf, type Visit, visitsNow, visitsOf } from './visits';

async function lockOpenClaim(ctx: Context, id: number, permission: Permission): Promise<ListedClaim> {
  const claim = await claimList.one(ctx, { id });
  authorize(ctx.actor, permission, claim);
  if (permission !== 'maintenance_claim:create' && !isStaff(ctx.actor)) refuse(STAFF_ONLY);
  const { status } = await lockRecord(ctx, 'maintenance_claims', { id });
  return status === 'Submitted' ? claim : refuse(`${claim.claim_number} is ${status} already`);
}

/** Keeps its visits as they are now, and answers it as it then stands. */
async function close(ctx: Context, claim: ListedClaim, status: ClaimStatus): Promise<ListedClaim> {
  const columns = sql.join(KEPT.map((name) => sql.id(name)));
  await sql`insert into claimed_visits (claim_id, ${columns}) select ${claim.id}, ${columns} from ${visitsNow(ctx, claim)} as visits`.execute(
    ctx.db,
  );
  await updateRecord(ctx, 'maintenance_claims', { id: claim.id }, { status });
  return { ...claim, status };
}

export async function withdrawClaim(ctx: Context, { id }: { id: number }): Promise<void> {
  await close(ctx, await lockOpenClaim(ctx, id, 'maintenance_claim:create'), 'Withdrawn');
  await logActivity(ctx, 'maintenance_claims', id, { action: 'Withdrawn' });
}

export async function rejectClaim(
  ctx: Context,
  { id, remark }: ParsedInputOf<typeof claimsApi.reject>,
): Promise<void> {
  await close(ctx, await lockOpenClaim(ctx, id, 'maintenance_claim:allow_decide_claim'), 'Rejected');
  await logActivity(ctx, 'maintenance_claims', id, { action: 'Rejected', remark });
  await claimNotices.send(ctx, 'claim_rejected', [id], remark);
}

export async function orderVisits(ctx: Context, { id }: { id: number }): Promise<void> {
  const claim = await lockOpenClaim(ctx, id, 'order:create');
  const { rows } = await sql<{
    id: number;
  }>`select id from ${visitsNow(ctx, claim)} as visits where outcome = 'Payable' and order_id is null`.execute(
    ctx.db,
  );
  if (rows.length === 0) refuse('Every verified visit is on an order already');
  const orders = await orderJobs(
    ctx,
    rows.map((job) => job.id),
  );
  await logActivity(ctx, 'maintenance_claims', id, {
    action: `${orders.map(({ order_number }) => order_number).join(', ')} raised`,
  });
}

export async function acceptClaim(
  ctx: Context,
  { id, amount }: ParsedInputOf<typeof claimsApi.accept>,
): Promise<void> {
  const claim = await lockOpenClaim(ctx, id, 'maintenance_claim:allow_decide_claim');
  // From what is kept, in case a job is verified meanwhile.
  const tally = await tallyOf(ctx, visitsOf(ctx, await close(ctx, claim, 'Accepted')));
  const obstacle = whyNotAccepted(claim, tally);
  if (obstacle) refuse(`${claim.claim_number} cannot be accepted. ${obstacle}`);
  const { payable, not_verified } = tally;
  if (compareDecimals(payable.amount, amount) !== 0)
    refuse(`The verified visits now come to ${formatMoney(payable.amount)}. Look at them again`);
  if (payable.visits > limits.claimVisits)
    refuse(`One claim pays for at most ${formatCount(limits.claimVisits, ['visit', 'visits'])}`);
  const { rows } = await sql<Visit>`
    select visits.* from ${visitsNow(ctx, claim)} as visits join claimed_visits kept using (id)
    where claim_id = ${id} and kept.outcome = 'Payable' order by visits.order_id, order_item_id
  `.execute(ctx.db);
  const ap_invoice_id = await bookInvoice(ctx, {
    client_contract_id: claim.contract_id,
    supplier_id: claim.supplier_id,
    supplier_invoice_ref_no: claim.reference,
    invoice_date: wallClock(claim.created_at, claim.time_zone).date,
    remark: `${claim.claim_number}: ${formatCount(payable.visits, ['verified visit', 'verified visits'])} in ${formatMonth(claim.month)}`,
    printed_gst: null,
    accepted_by: ctx.actor.id,
    lines: rows.map(({ order_item_id, job_number, order_number }) => ({
      order_item_id:
        order_item_id ??
        refuse(`The variation that adds ${job_number} to ${order_number} waits for approval`),
      quantity: '1',
      tax_version_id: null,
    })),
  });
  await updateRecord(ctx, 'maintenance_claims', { id }, { ap_invoice_id });
  const remark = `${formatMoney(payable.amount)} for ${formatCount(payable.visits, ['visit', 'visits'])}. ${formatCount(not_verified.visits, ['visit was', 'visits were'])} not verified.`;
  await logActivity(ctx, 'maintenance_claims', id, { action: 'Accepted', remark });
  await claimNotices.send(ctx, 'claim_accepted', [id], remark);
}
