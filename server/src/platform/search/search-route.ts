import { pathParameters } from '@precinct/shared-api';
import { type FoundRecord, searchApi } from '@precinct/shared-api/platform';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Actor } from '../access/actor';
import { holds } from '../access/authorize';
import type { Context } from '../context';
import { allOf } from '../db/expressions';
import { type Route, route } from '../http/route';
import { rowsById } from '../lists/list-reader';
import { holdsText } from '../lists/match-text';
import type { Search } from './define-search';
import { numbersLike } from './numbers-like';

const OF_EACH_KIND = 5;
const MAX_WORDS = 6;

type Values = Record<string, string | number | null>;

interface Asked {
  text: string;
  words: string[];
  numbers: Map<string, string[]>;
}

function pageFor(actor: Actor, { access, page, supplierPage }: Search): string | undefined {
  if (!actor.isSupplier && typeof page === 'function') return page(actor);
  if (access && !holds(actor, access)) return undefined;
  return actor.isSupplier ? supplierPage : (page as string);
}

/** The ids of the closest matches, by number and by words. Nothing but the searched columns is read for them. */
function closest(ctx: Context, search: Search, { text, words, numbers }: Asked): RawBuilder<unknown>[] {
  const title = sql.id(search.title);
  const from = sql`select id from ${search.rows(ctx)} as rows`;
  const candidates = search.series?.flatMap((prefix) => numbers.get(prefix) ?? []) ?? [];
  const byNumber =
    candidates.length > 0 &&
    sql`(${from} where ${title} in (${sql.join(candidates)}) order by id desc limit ${OF_EACH_KIND})`;
  const all = sql`concat_ws(' ', ${sql.join((search.text ?? ['id']).map((name) => sql.id(name)))})`;
  // One letter is in nearly every name.
  const byWords =
    search.text &&
    text.length > 1 &&
    sql`(${from} where ${allOf(...words.map((word) => holdsText(all, word)))}
      order by ${holdsText(sql`' ' || ${all} || ' '`, ` ${text} `)} desc, ${holdsText(title, text)} desc, length(${title}), id limit ${OF_EACH_KIND})`;
  return [byNumber, byWords].filter((query) => typeof query === 'object');
}

async function describe(ctx: Context, search: Search, page: string, ids: number[]): Promise<FoundRecord[]> {
  const { kind, title, detail, status } = search;
  const columns = new Set([
    'id',
    title,
    ...detail,
    ...pathParameters(page),
    ...(status ? [status.column] : []),
  ]);
  const rows = await rowsById(ctx, search.rows(ctx) as Expression<Values & { id: number }>, ids, [
    ...columns,
  ]);
  return rows.map((row) => {
    const state = status ? String(row[status.column]) : null;
    return {
      kind,
      id: row.id,
      title: String(row[title]),
      detail: detail
        .flatMap((name) => row[name] ?? [])
        .join(' · ')
        .slice(0, 200),
      status: state,
      tone: status?.tones[state ?? ''] ?? null,
      address: page.replace(/\{(\w+)\}/g, (_, name: string) => String(row[name])),
    };
  });
}

export const searchRoute: Route = route(searchApi.find, async (ctx, { search: typed }) => {
  const words = typed.split(/\s+/).slice(0, MAX_WORDS);
  const text = words.join(' ');
  const asked = { text, words, numbers: await numbersLike(ctx, text) };
  const offered = ctx.services.searches.flatMap((search) => {
    const page = pageFor(ctx.actor, search);
    const queries = page ? closest(ctx, search, asked) : [];
    return page && queries.length > 0 ? { search, page, queries } : [];
  });
  if (offered.length === 0) return { items: [] };
  // One statement, so that a search takes one connection however many kinds there are.
  const arrays = offered.map(
    ({ queries }) =>
      sql`to_json(${sql.join(
        queries.map((query) => sql`array${query}`),
        sql` || `,
      )})`,
  );
  const { rows } = await sql<{ ids: number[][] }>`select to_json(array[${sql.join(arrays)}]) as ids`.execute(
    ctx.db,
  );
  const items: FoundRecord[] = [];
  for (const [at, { search, page }] of offered.entries())
    items.push(...(await describe(ctx, search, page, [...new Set(rows[0]?.ids[at])].slice(0, OF_EACH_KIND))));
  const numbers = [...asked.numbers.values()].flat();
  const isMeant = ({ title }: FoundRecord): number =>
    Number(title.toLowerCase() === text.toLowerCase() || numbers.includes(title));
  return { items: items.sort((a, b) => isMeant(b) - isMeant(a)) };
});
