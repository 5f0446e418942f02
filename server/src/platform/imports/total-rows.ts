import { cleanCell } from './import-field';
import { readNumber } from './read-number';

export const isTotalLabel = (text: string): boolean => /^(grand |sub-?)?totals?:?$/i.test(text);

const isNumber = (text: string): boolean =>
  (['point', 'comma'] as const).some((mark) => typeof readNumber(text, mark) === 'string');

/** The word Total with nothing but numbers after it, as a spreadsheet has beneath its rows. */
export function isTotalRow(cells: string[]): boolean {
  const [label = '', ...sums] = cells.map(cleanCell).filter(Boolean);
  return isTotalLabel(label) && sums.every(isNumber);
}
