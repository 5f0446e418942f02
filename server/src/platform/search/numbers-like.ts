import type { Context } from '../context';
import { given } from '../db/expressions';
import { groupBy } from '../group-by';

/** `RWO-2026-00042`, `rwo 2026 42`, `rwo42`, `2026-42` or `42`. */
const NUMBER = /^#?([a-z]{2,3})?[\s-]*(?:(20\d\d)[\s-]+)?(\d{1,9})$/i;

/** Jobs are numbered with seven digits, and all else with five. */
const WIDTHS = [5, 7];

/** Every document number that has been given out and that the text can mean, by series. An index finds each at once. */
export async function numbersLike({ db }: Context, text: string): Promise<Map<string, string[]>> {
  const [, prefix, year, digits] = NUMBER.exec(text) ?? [];
  if (digits === undefined) return new Map();
  const sequence = Number(digits);
  const series = await db
    .selectFrom('document_counters')
    .select(['prefix', 'year'])
    .where('last_number', '>=', sequence)
    .where(given('prefix', prefix?.toUpperCase()))
    .where(given('year', year === undefined ? undefined : Number(year)))
    .execute();
  return new Map(
    groupBy(series, (one) => one.prefix).map((years) => [
      years[0].prefix,
      years.flatMap((one) =>
        WIDTHS.map((width) => `${one.prefix}-${one.year}-${String(sequence).padStart(width, '0')}`),
      ),
    ]),
  );
}
