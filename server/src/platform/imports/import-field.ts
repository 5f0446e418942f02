import { formatDate, type ImportOptions, type ReadingOption } from '@precinct/shared-api';
import { NEEDS_GUARD } from '../lists/write-csv';
import { CellProblem, quoted } from './cell-problem';
import { orderShownBy, readDate, spellSerialTime, withTimeOfDay } from './read-date';
import { type DecimalMark, markShownBy, readNumber } from './read-number';

export interface ImportField {
  label: string;
  /** `code` is text in which NIL and the like mean "none". `money` and `decimal` stay exact text; `number` becomes a number. A `moment` is as in `field.moment`. */
  kind: 'text' | 'code' | 'whole' | 'number' | 'decimal' | 'money' | 'date' | 'moment' | 'boolean' | 'choice';
  /** Other headers that people use for it. */
  aliases?: string[];
  choices?: readonly string[];
  required?: boolean;
}

type Cell = string | number | boolean | undefined | CellProblem;

export interface ColumnReader {
  read: (text: string) => Cell;
  /** What was assumed, and the option that would settle it. */
  assumed?: { notice: string; doubt: ReadingOption };
}

const NONE = /^(nil|n\/?a|n\.a\.|none|null|#n\/a|[-–—]+)$/i;

/** Normalising sorts each run of accents in quadratic time. Unicode's stream-safe form allows 30 in a row. */
const streamSafe = (text: string): string =>
  text.replace(/([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu, '$1');

/** Ignores case, accents, spaces and punctuation. */
export const plainWords = (text: string): string =>
  streamSafe(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Takes off what spreadsheets and our own exports add to keep a cell as text. */
export function cleanCell(raw: string): string {
  const text = streamSafe(raw.replace(/[\u200b\ufeff]/g, ''))
    .replaceAll('\u00a0', ' ')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC')
    .trim();
  if (text.startsWith("'") && NEEDS_GUARD.test(text)) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}

function dateReader({ label }: ImportField, texts: string[], options: ImportOptions): ColumnReader {
  const order = options.date_order ?? 'day-first';
  const shown = texts.map(orderShownBy);
  const doubtful =
    options.date_order || shown.includes('day-first') ? undefined : texts[shown.indexOf('either')];
  if (doubtful && shown.includes('month-first')) {
    // Skipping the rows that give it away would import the others with day and month swapped.
    const doubt = (text: string): CellProblem =>
      new CellProblem(
        `${quoted(text)} may be month first, like other dates in this column. Choose the date order`,
        'date_order',
      );
    return { read: (text) => (orderShownBy(text) === 'either' ? doubt(text) : readDate(text, order)) };
  }
  const example = doubtful && formatDate(readDate(doubtful, order) as string);
  const notice = `${label}: the dates were read day first, so ${doubtful} is ${example}. If that is wrong, choose month first.`;
  return {
    read: (text) => readDate(text, order),
    assumed: doubtful ? { notice, doubt: 'date_order' } : undefined,
  };
}

function markOf({ kind }: ImportField, texts: string[], delimiter: string): DecimalMark | undefined {
  const shown = new Set(texts.map(markShownBy));
  if (shown.has('point') !== shown.has('comma')) return shown.has('point') ? 'point' : 'comma';
  // With no evidence: a count or an amount has no three decimals, so its "1.200" may well be a thousand and more.
  const hasAnyDecimals = kind === 'number' || kind === 'decimal';
  const hasDoubtfulPoint =
    (!hasAnyDecimals || (kind === 'decimal' && delimiter === ';')) &&
    texts.some((text) => text.includes('.') && markShownBy(text) === 'either');
  const hasDoubtfulComma =
    (delimiter === ';' || kind === 'number') && texts.some((text) => text.includes(','));
  return shown.has('point') || hasDoubtfulPoint || hasDoubtfulComma ? undefined : 'point';
}

function typedReader(
  field: ImportField,
  texts: string[],
  delimiter: string,
  options: ImportOptions,
): ColumnReader {
  switch (field.kind) {
    case 'text':
    case 'code':
      return { read: (text) => text };
    case 'date':
      return dateReader(field, texts, options);
    case 'moment': {
      const dates = dateReader(field, texts, options);
      const read = (text: string): Cell => withTimeOfDay(dates.read(text) as string | CellProblem, text);
      return { ...dates, read: (text) => read(spellSerialTime(text)) };
    }
    case 'boolean':
      return {
        read: (text) =>
          /^(y|yes|true|1|x)$/i.test(text) ||
          (/^(n|no|false|0)$/i.test(text) ? false : new CellProblem(`${quoted(text)} is neither Yes nor No`)),
      };
    case 'choice': {
      const choices = new Map(field.choices?.map((choice) => [plainWords(choice), choice]));
      return {
        read: (text) =>
          choices.get(plainWords(text)) ??
          new CellProblem(`${quoted(text)} is not one of: ${field.choices?.join(', ')}`),
      };
    }
    default: {
      const mark = options.decimal_mark ?? markOf(field, texts, delimiter);
      return {
        read(text) {
          const value = readNumber(text, mark);
          return field.kind === 'money' || field.kind === 'decimal' || value instanceof CellProblem
            ? value
            : Number(value);
        },
      };
    }
  }
}

/** Looks at the whole column first, because one cell cannot say whether 03/04 is in March or April. */
export function columnReader(
  field: ImportField,
  texts: string[],
  delimiter: string,
  options: ImportOptions,
): ColumnReader {
  const isBlank = (text: string): boolean => text === '' || (field.kind !== 'text' && NONE.test(text));
  const { read, assumed } = typedReader(
    field,
    [...new Set(texts)].filter((text) => !isBlank(text)),
    delimiter,
    options,
  );
  return {
    assumed,
    read(text) {
      if (isBlank(text)) return field.required ? new CellProblem('Required') : undefined;
      return read(text);
    },
  };
}
