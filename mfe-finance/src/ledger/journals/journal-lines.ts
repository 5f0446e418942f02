import { field, subtractMoney, sumMoney } from '@precinct/shared-api';
import type { JournalLineInput } from '@precinct/shared-api/ledger';

/** Its account is still to be chosen, which the form insists on. */
export const BLANK_LINE = {} as JournalLineInput;

/** What is not yet an amount counts as nothing, so that the sums can follow the typing. */
export function balanceOf(
  lines: readonly Partial<JournalLineInput>[],
): Record<'debit' | 'credit' | 'difference', string> {
  const sumOf = (side: 'debit' | 'credit'): string =>
    sumMoney(lines.flatMap((line) => field.money.safeParse(line[side]).data ?? []));
  const [debit, credit] = [sumOf('debit'), sumOf('credit')];
  return { debit, credit, difference: subtractMoney(debit, credit) };
}
