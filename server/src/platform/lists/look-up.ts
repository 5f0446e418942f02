import type { LookupQuery, Option, Page } from '@precinct/shared-api';
import { type Expression, sql } from 'kysely';
import type { Context } from '../context';
import { escapeLike } from './compile-filter';

const PAGE = 50;

/** A picker's page: the rows whose name, detail or other given columns hold every word typed, with the closest names first. */
export async function lookUp<Item extends Option>(
  { db }: Context,
  source: Expression<Item>,
  { search = '', id, page = 1 }: LookupQuery,
  otherColumns: (keyof Item & string)[] = [],
): Promise<Page<Item>> {
  const words = search.split(/\s+/).filter(Boolean).slice(0, 10);
  const searched = sql.join(['name', 'detail', ...otherColumns].map((name) => sql.id(name)));
  const conditions = [
    id === undefined ? sql`true` : sql`id = ${id}`,
    ...words.map((word) => sql`concat_ws(' ', ${searched}) ilike ${`%${escapeLike(word)}%`}`),
  ];
  const matching = sql`${source} as options where ${sql.join(conditions, sql` and `)}`;
  const holdsPhrase = sql`concat(' ', name, ' ') ilike ${`% ${escapeLike(words.join(' '))} %`}`;
  const counted = await sql<{ total: number }>`select count(*) as total from ${matching}`.execute(db);
  const { rows } = await sql<Item>`
    select * from ${matching}
    order by ${words.length > 0 ? sql`${holdsPhrase} desc,` : sql``} name, id limit ${PAGE} offset ${(page - 1) * PAGE}
  `.execute(db);
  return { items: rows, total: counted.rows[0]?.total ?? 0 };
}
