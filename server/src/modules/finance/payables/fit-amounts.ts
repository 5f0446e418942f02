import { compareDecimals, isZero, leastMoney, subtractMoney, sumMoney } from '@precinct/shared-api';

export interface Claim {
  isDeduction: boolean;
  /** All that the document could give this line. */
  available: string;
  /** Null: it is to be worked out. */
  amount: string | null;
}

const ZERO = '0.00';
const sumOf = (claims: Claim[], isDeduction: boolean, valueOf: (claim: Claim) => string): string =>
  sumMoney(claims.filter((claim) => claim.isDeduction === isDeduction).map(valueOf));

/** Gives one side's open claims what is left of `limit`, in their order. */
function fill(claims: Claim[], isDeduction: boolean, limit: string): Claim[] {
  let room = subtractMoney(
    limit,
    sumOf(claims, isDeduction, ({ amount }) => amount ?? ZERO),
  );
  return claims.map((claim) => {
    if (claim.isDeduction !== isDeduction || claim.amount !== null) return claim;
    const amount = compareDecimals(room, ZERO) > 0 ? leastMoney(claim.available, room) : ZERO;
    room = subtractMoney(room, amount);
    return { ...claim, amount };
  });
}

const most = ({ amount, available }: Claim): string => amount ?? available;

/** A voucher takes its charges whole, and its deductions as far as they fit. */
export const fitToVoucher = (claims: Claim[]): string[] =>
  fill(claims, true, sumOf(claims, false, most)).map(most);

/** An offset cuts both sides to the smaller. A line for which that leaves nothing is taken whole, for its author to settle. */
export function fitToOffset(claims: Claim[]): string[] {
  const limit = leastMoney(sumOf(claims, true, most), sumOf(claims, false, most));
  return fill(fill(claims, true, limit), false, limit).map((claim) =>
    isZero(most(claim)) ? claim.available : most(claim),
  );
}
