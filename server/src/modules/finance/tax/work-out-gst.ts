import { compareDecimals, formatMoney, isZero, subtractMoney, sumMoney, taxOn } from '@precinct/shared-api';
import type { TaxRounding } from '@precinct/shared-api/ledger';
import { refuse } from '../../../platform';

export interface TaxedLine {
  amount: string;
  tax_rate: string;
}

/** Moves the GST of the lines that `takesShare`, a cent at a time from the largest, until it has changed by `difference`. */
function spread(
  lines: TaxedLine[],
  taxes: string[],
  difference: string,
  takesShare: (line: TaxedLine) => boolean,
): string[] {
  const cent = compareDecimals(difference, '0') > 0 ? '0.01' : '-0.01';
  const shares = lines.map((line, at) => ({ line, tax: taxes[at] ?? '0.00' }));
  const takers = shares
    .filter(({ line }) => takesShare(line))
    .sort((a, b) => compareDecimals(b.line.amount, a.line.amount));
  for (let left = difference, turn = 0; !isZero(left); turn += 1) {
    const taker = takers[turn % takers.length];
    if (!taker) throw new Error('No line can take the difference in GST');
    if (cent === '-0.01' && isZero(taker.tax)) continue;
    taker.tax = sumMoney([taker.tax, cent]);
    left = subtractMoney(left, cent);
  }
  return shares.map(({ tax }) => tax);
}

/** Each line's GST, rounded half up. On the total, each rate's sum is rounded, and its lines share the odd cents. */
export function workOutGst(lines: TaxedLine[], rounding: TaxRounding): string[] {
  const perLine = lines.map(({ amount, tax_rate }) => taxOn(amount, tax_rate));
  if (rounding === 'Per line') return perLine;
  return [...new Set(lines.map(({ tax_rate }) => tax_rate))].reduce((taxes, rate) => {
    const hasRate = ({ tax_rate }: TaxedLine): boolean => tax_rate === rate;
    const onTotal = taxOn(sumMoney(lines.filter(hasRate).map(({ amount }) => amount)), rate);
    const ofLines = sumMoney(lines.filter(hasRate).map(({ amount }) => taxOn(amount, rate)));
    return spread(lines, taxes, subtractMoney(onTotal, ofLines), hasRate);
  }, perLine);
}

/** The lines' GST, made to add up to the figure that the supplier printed, if there is one. */
export function withPrintedGst(
  lines: TaxedLine[],
  taxes: string[],
  printed: string | null,
  tolerance: string,
): string[] {
  const ours = sumMoney(taxes);
  const difference = subtractMoney(printed ?? ours, ours);
  if (isZero(difference)) return taxes;
  const isTaxed = ({ amount, tax_rate }: TaxedLine): boolean => !isZero(tax_rate) && !isZero(amount);
  if (!lines.some(isTaxed)) refuse('No line bears GST, so none can be booked', 'printed_gst');
  if (compareDecimals(difference.replace('-', ''), tolerance) > 0)
    refuse(
      `The GST works out at ${formatMoney(ours)}. The printed figure may differ by at most ${formatMoney(tolerance)}`,
      'printed_gst',
    );
  return spread(lines, taxes, difference, isTaxed);
}
