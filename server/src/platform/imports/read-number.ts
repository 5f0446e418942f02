import { CellProblem, quoted } from './cell-problem';

export type DecimalMark = 'point' | 'comma';

/** Groups are of three digits, or of two before the last, as India writes them. */
const FORMS: Record<DecimalMark, RegExp> = {
  point: /^(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d{2})+,\d{3})(?:\.(\d*))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?$/,
};

/** Before the digits or after them. Taken from between them, it would turn 10$50 into 1050. */
const CURRENCY = /^(\D*?)(?:SGD|S?\$)|(?:SGD|S?\$)(?=[ )-]*$)/i;

/** No number is longer, and the patterns take quadratic time. */
const MAX_LENGTH = 100;

function valueWith(text: string, mark: DecimalMark): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const bare = text
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .replace(/[−–]/, '-')
    .replace(CURRENCY, '$1')
    .trim();
  const signed = /^\((.*)\)$|^-(.*)$|^(.*)-$/.exec(bare);
  const digits = (signed ? (signed[1] ?? signed[2] ?? signed[3] ?? '') : bare.replace(/^\+/, '')).trim();
  const [, whole, fraction = ''] = FORMS[mark].exec(digits) ?? [];
  if (whole === undefined || whole + fraction === '') return undefined;
  const decimals = fraction.replace(/0+$/, '');
  const value = `${whole.replace(/\D/g, '').replace(/^0+/, '') || '0'}${decimals && `.${decimals}`}`;
  return signed && value !== '0' ? `-${value}` : value;
}

/** The mark that this text can only have, or `either` if it means two different numbers. */
export function markShownBy(text: string): DecimalMark | 'either' | undefined {
  const [point, comma] = [valueWith(text, 'point'), valueWith(text, 'comma')];
  if (point === comma) return undefined;
  if (point && comma) return 'either';
  return point ? 'point' : 'comma';
}

/** As plain decimal text: `$1,200.50` is `1200.5`. Without a mark, a text that depends on it is a problem. */
export function readNumber(text: string, mark: DecimalMark | undefined): string | CellProblem {
  const shown = markShownBy(text);
  if (mark === undefined && shown === 'either') {
    return new CellProblem(
      `${quoted(text)} could be ${valueWith(text, 'point')} or ${valueWith(text, 'comma')}. Choose the decimal mark`,
      'decimal_mark',
    );
  }
  const value = valueWith(text, mark ?? (shown === 'comma' ? 'comma' : 'point'));
  if (value !== undefined) return value;
  if (shown)
    return new CellProblem(
      `${quoted(text)} has a decimal ${shown}, but the numbers are read with a decimal ${mark}`,
      'decimal_mark',
    );
  return new CellProblem(`${quoted(text)} is not a number. Write it as 1200.50`);
}
