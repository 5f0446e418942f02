import { addDays, startOfMonth, sumMoney, wallClock } from '@precinct/shared-api';
import { claimsApi } from '@precinct/shared-api/suppliers';
import { call } from '../call';
import { type Demo, DEMO_ZONE } from '../set-up-estates';

/** The lift company claims every visit of the month that has just ended or is ending, whether or not it has been verified. */
export async function claimVisits(demo: Demo): Promise<void> {
  const ctx = await demo.as('lifts');
  const month = startOfMonth(addDays(wallClock(ctx.now, DEMO_ZONE).date, -27));
  const claimed = { contract_id: demo.contract.lifts, month };
  const { payable, not_verified } = await call(ctx, claimsApi.preview, claimed);
  const claimed_visits = payable.visits + not_verified.visits;
  if (claimed_visits === 0) return;
  await call(ctx, claimsApi.create, {
    ...claimed,
    claimed_visits,
    claimed_amount: sumMoney([payable.amount, not_verified.amount]),
    reference: `ASC/M/${month.slice(0, 7)}`,
    remark: 'Routine servicing of all passenger lifts',
  });
}
