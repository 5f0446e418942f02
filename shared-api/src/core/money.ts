import Big from 'big.js';

const toCents = (amount: Big): string => amount.round(2, Big.roundHalfUp).toFixed(2);

export function lineAmount(quantity: string, unitPrice: string): string {
  return toCents(new Big(quantity).times(unitPrice));
}

export function taxOn(net: string, ratePercent: string): string {
  return toCents(new Big(net).times(ratePercent).times('0.01'));
}

export function sumMoney(amounts: readonly string[]): string {
  return toCents(amounts.reduce((sum, amount) => sum.plus(amount), new Big(0)));
}

/** Negative, zero or positive, as `first` is below, equal to or above `second`. */
export function compareDecimals(first: string, second: string): number {
  return new Big(first).cmp(second);
}

export function subtractMoney(amount: string, less: string): string {
  return toCents(new Big(amount).minus(less));
}

/** Exact, for quantities, which have more places than money. */
export function subtractDecimals(value: string, less: string): string {
  return new Big(value).minus(less).toFixed();
}

export const addDecimals = (value: string, more: string): string => new Big(value).plus(more).toFixed();

export const negateMoney = (amount: string): string => toCents(new Big(0).minus(amount));

export const isZero = (amount: string): boolean => new Big(amount).eq(0);

export const leastMoney = (first: string, second: string): string =>
  toCents(new Big(new Big(first).lt(second) ? first : second));

/** The share of an amount that `part` is of `whole`. */
export function shareOf(amount: string, part: string, whole: string): string {
  return isZero(whole) ? '0.00' : toCents(new Big(amount).times(part).div(whole));
}

/** Equal parts that add up exactly. The odd cents go to the first ones. */
export function splitMoney(amount: string, count: number): string[] {
  const part = new Big(amount).div(count).round(2, Big.roundDown);
  const odd = new Big(amount).minus(part.times(count)).times(100).toNumber();
  return Array.from({ length: count }, (_, at) =>
    toCents(at < Math.abs(odd) ? part.plus(odd > 0 ? '0.01' : '-0.01') : part),
  );
}
