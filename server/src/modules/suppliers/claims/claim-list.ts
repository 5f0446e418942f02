import { compareDecimals, formatCount, formatMoney } from '@precinct/shared-api';
import { type Claim, type ClaimRow, claimsApi, type VisitTally } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import { type Context, defineList, given, timelineOf, todayIn } from '../../../platform';
import { inDealings } from '../dealings';
import { tallyOf, visitsOf } from './visits';

export const claimList = defineList(claimsApi.list, (ctx, { contract_id }) =>
  ctx.db
    .selectFrom('maintenance_claims as claim')
    .innerJoin('contracts', 'contracts.id', 'claim.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'claim.supplier_id')
    .leftJoin('ap_invoices', 'ap_invoices.id', 'claim.ap_invoice_id')
    .selectAll('claim')
    .select([
      'contracts.name as contract_name',
      'time_zone',
      'supplier.name as supplier_name',
      'invoice_number',
      todayIn(ctx).as('today'),
    ])
    .select(
      sql<string | null>`(
        select sum(price) from claimed_visits where claim_id = claim.id and claim.status = 'Accepted' and outcome = 'Payable'
      )`.as('accepted_amount'),
    )
    .where(inDealings(ctx.actor, 'maintenance_claim:read', 'claim'))
    .where(given('claim.contract_id', contract_id)),
);

export type ListedClaim = Awaited<ReturnType<typeof claimList.one>>;

export const visitList = defineList(
  claimsApi.visits,
  (ctx, { claim }: { claim_id: number; claim: ListedClaim }) => visitsOf(ctx, claim),
);

export function whyNotAccepted(
  claim: ClaimRow,
  { payable, unordered_visits }: VisitTally,
): string | undefined {
  if (claim.status !== 'Submitted') return `It is ${claim.status}`;
  if (payable.visits === 0) return 'None of its visits is verified and still to be billed';
  if (unordered_visits > 0)
    return `${formatCount(unordered_visits, ['verified visit is', 'verified visits are'])} on no order, and only what was ordered can be billed`;
  return compareDecimals(payable.amount, claim.claimed_amount) > 0
    ? `The verified visits come to ${formatMoney(payable.amount)}, which is more than is claimed. The supplier should claim again`
    : undefined;
}

export async function claimDetail(ctx: Context, { id }: { id: number }): Promise<Claim> {
  const claim = await claimList.one(ctx, { id });
  const tally = await tallyOf(ctx, visitsOf(ctx, claim));
  return {
    ...claim,
    ...tally,
    why_not_accepted: whyNotAccepted(claim, tally) ?? null,
    timeline: await timelineOf(ctx, 'maintenance_claims', id),
  };
}
