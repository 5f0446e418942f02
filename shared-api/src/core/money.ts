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
