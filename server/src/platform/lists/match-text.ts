import { type Expression, type RawBuilder, sql } from 'kysely';

export const escapeLike = (text: string): string => text.replace(/[\\%_]/g, '\\$&');

const NON_ASCII_CASE = /(?![a-zA-Z])\p{Cased}/u;

/** `ilike`. Folding case by a collation costs more than by ASCII, so it is left to the patterns that need it. */
export function matchesText(value: Expression<unknown>, pattern: string): RawBuilder<boolean> {
  if (NON_ASCII_CASE.test(pattern)) return sql`${value}::text ilike ${pattern}`;
  const bytes = sql`(${value}::text collate "C")`;
  return /[a-z]/i.test(pattern)
    ? sql`lower(${bytes}) like ${pattern.toLowerCase()}`
    : sql`${bytes} like ${pattern}`;
}

/** The value holds the text, in either case. */
export const holdsText = (value: Expression<unknown>, text: string): RawBuilder<boolean> =>
  matchesText(value, `%${escapeLike(text)}%`);
