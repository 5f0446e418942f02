import { equals, type ListEndpoint, type Permission, type Statuses } from '@precinct/shared-api';
import type { Expression } from 'kysely';
import type { Actor } from '../access/actor';
import type { Context } from '../context';

type Key<Item> = keyof Item & string;

interface Searched<Item> {
  endpoint: Pick<ListEndpoint, 'access' | 'columns' | 'noun'>;
  /** With the resource's scope. */
  rows: (ctx: Context, params: object) => Expression<Item>;
}

interface SearchRules<Item> {
  /** Left out, what the list calls one row. */
  kind?: string;
  title: Key<Item>;
  detail: Key<Item>[];
  /** The prefixes of its document numbers, which are its titles. */
  series?: string[];
  /** The columns in which typed words are looked for. */
  text?: Key<Item>[];
  /** Its page, where `{id}` stands for a column. Without one, this actor does not find it. */
  page: string | ((actor: Actor) => string | undefined);
  supplierPage?: string;
  /** What its page takes, if not what its list does. */
  access?: Permission;
}

export interface Search extends SearchRules<Record<string, unknown>> {
  kind: string;
  rows: (ctx: Context) => Expression<unknown>;
  status?: { column: string; tones: Statuses };
}

/** Offers a list's records to the search. They come from the list's own query, and so within its scope. */
export function defineSearch<Item>(
  { endpoint, rows }: Searched<Item>,
  rules: SearchRules<NoInfer<Item>>,
): Search {
  const [noun] = endpoint.noun;
  const [status] = Object.entries(endpoint.columns).flatMap(([column, { tones }]) =>
    tones ? { column, tones } : [],
  );
  return {
    kind: noun.charAt(0).toUpperCase() + noun.slice(1),
    access: endpoint.access as Permission,
    ...rules,
    status,
    rows: (ctx) => rows(ctx, {}),
  };
}

/** For a record that has no page of its own: its list, filtered to it. */
export function rowInList(page: string): string {
  const filter = new URLSearchParams({ filter: JSON.stringify({ id: equals('ID') }) });
  return `${page}?${filter.toString().replace('%22ID%22', '{id}')}`;
}
