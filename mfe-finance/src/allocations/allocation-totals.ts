import {
  compareDecimals,
  field,
  leastMoney,
  negateMoney,
  subtractMoney,
  sumMoney,
} from '@precinct/shared-api';
import { isDeduction, type PayableType } from '@precinct/shared-api/finance';

export const unsigned = (amount: string): string => amount.replace('-', '');

export interface Drawn {
  type: PayableType;
  /** What it can give, without a sign. */
  available: string;
  /** As typed. */
  amount?: string | null;
}

/** What a voucher would come to, by the server's rule for amounts that are left blank. Undefined while one is no amount. */
export function allocationTotals(lines: Drawn[]): Record<string, string> | undefined {
  if (lines.some(({ amount }) => amount && !field.money.safeParse(amount).success)) return undefined;
  const sum = (some: Drawn[]): string =>
    sumMoney(some.map(({ amount, available }) => amount?.trim() ?? available));
  const deductions = lines.filter(({ type }) => isDeduction(type));
  const owed = sum(lines.filter(({ type }) => !isDeduction(type)));
  const stated = sum(deductions.filter(({ amount }) => amount));
  const room = compareDecimals(owed, stated) > 0 ? subtractMoney(owed, stated) : '0';
  const deducted = sumMoney([stated, leastMoney(room, sum(deductions.filter(({ amount }) => !amount)))]);
  return {
    'Invoices and expenses': owed,
    Deductions: negateMoney(deducted),
    'To pay': subtractMoney(owed, deducted),
  };
}
