import { formatMonth, type ParsedInputOf, startOfMonth } from '@precinct/shared-api';
import type { claimsApi } from '@precinct/shared-api/suppliers';
import {
  authorize,
  type Context,
  insertRecord,
  logActivity,
  nextNumber,
  refuse,
  requireContract,
} from '../../../platform';
import { authorship, bookedAs } from '../../finance';
import { requireDealings } from '../dealings';
import { claimNotices } from './claim-notices';
import { type ClaimedMonth, tallyOf, visitsNow } from './visits';

type Asked = ParsedInputOf<typeof claimsApi.preview>;

export async function requireMonth(
  ctx: Context,
  { contract_id, supplier_id, month }: Asked,
): Promise<ClaimedMonth> {
  await requireContract(ctx, contract_id);
  const dealings = await requireDealings(ctx, contract_id, supplier_id);
  authorize(ctx.actor, 'maintenance_claim:create', { contract_id });
  return { ...dealings, month: startOfMonth(month) };
}

export async function submitClaim(
  ctx: Context,
  input: ParsedInputOf<typeof claimsApi.create>,
): Promise<{ id: number }> {
  const claimed = await requireMonth(ctx, input);
  const { supplier_id, month, today } = claimed;
  if (month > today) refuse(`${formatMonth(month)} has not begun`, 'month');
  const { payable, not_verified } = await tallyOf(ctx, visitsNow(ctx, claimed));
  if (payable.visits + not_verified.visits === 0)
    refuse(`${formatMonth(month)} has no visits that are still to be billed`, 'month');
  if (await bookedAs(ctx, supplier_id, input.reference))
    refuse('An invoice with this number is booked already', 'reference');
  const { id } = await insertRecord(ctx, 'maintenance_claims', {
    ...input,
    ...authorship(ctx),
    supplier_id,
    month,
    status: 'Submitted',
    claim_number: await nextNumber(ctx, 'MC', today),
  });
  await logActivity(ctx, 'maintenance_claims', id, { action: 'Submitted' });
  await claimNotices.send(ctx, 'claim_submitted', [id]);
  return { id };
}
