import {
  type BulkResult,
  type DashboardFigure,
  type ExportQuery,
  formatCount,
  limits,
  type ListEndpoint,
  type ListQuery,
  type Page,
  type Row,
  type Selection,
} from '@precinct/shared-api';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Context } from '../context';
import { notFound, refuse } from '../errors';
import type { Download } from '../http/route';
import { type ExportColumn, exportList } from './export-list';
import { type ListReader, readList, rowsById } from './list-reader';
import { type ListBase, sourceOf } from './list-source';
import { type Figure, readFigures } from './read-figures';
import { talliedTotal } from './tally';

interface BulkAction<Item> {
  /** For a wide list: all that the action and the selectability rule read of a row. */
  columns?: readonly (keyof Item & string)[];
  /** A further reason to skip a row, besides the list's selectability rule. */
  whyNot?: (row: Item) => string | undefined;
  run: (rows: Item[]) => Promise<BulkResult>;
}

interface ListOptions<Params> {
  /** The columns that users define, for the export. */
  customColumns?: (ctx: Context, params: Params) => Promise<ExportColumn[]>;
  base?: ListBase<Params>;
}

export interface List<Item, Params> {
  endpoint: Pick<ListEndpoint, 'access' | 'columns' | 'noun'>;
  /** Its query, with the scope. */
  rows: (ctx: Context, params: Params) => Expression<Item>;
  page: (ctx: Context, input: ListQuery & Params) => Promise<Page<Item>>;
  export: (ctx: Context, input: ExportQuery & Params) => Promise<Download>;
  /** A selection's rows, for a report. It refuses more than `max`. */
  selected: (ctx: Context, input: Selection & Params, max: number) => Promise<Item[]>;
  /** One row, or 404 if it is unknown or out of scope. */
  one: (ctx: Context, input: { id: number } & Params) => Promise<Item>;
  /** Runs an action on a selection, within scope, and reports what it skipped. If that is everything, it refuses. */
  bulk: (ctx: Context, input: Selection & Params, action: BulkAction<Item>) => Promise<BulkResult>;
  count: (ctx: Context, input: ListQuery & Params) => Promise<number>;
  /** The sums of these money columns over the rows that match. */
  totals: (
    ctx: Context,
    input: ListQuery & Params,
    columns: readonly (keyof Item & string)[],
  ) => Promise<Record<string, string>>;
  /** The rows that match a filter, as a subquery for a figure that must agree with the list. */
  matching: (
    ctx: Context,
    input: ListQuery & Params,
    columns?: readonly (keyof Item & string)[],
  ) => Promise<RawBuilder<Item>>;
  /** Each figure's count, or its sum of a column, in one pass over the list. */
  figures: (
    ctx: Context,
    params: Params,
    figures: Figure[],
    summed?: keyof Item & string,
  ) => Promise<DashboardFigure[]>;
}

/**
 * Turns one query, which includes the resource's scope, into its list, count, detail, export and bulk actions.
 * They cannot disagree about what a user may see.
 */
export function defineList<
  Shown extends Row,
  Item extends Shown,
  WireParams,
  Params extends WireParams = WireParams,
>(
  endpoint: ListEndpoint<Shown, WireParams>,
  query: (ctx: Context, params: Params) => Expression<Item>,
  { customColumns, base }: ListOptions<Params> = {},
): List<Item, Params> {
  const definition = endpoint as unknown as ListEndpoint<Row, never>;
  const [noun] = endpoint.noun;

  const read = (ctx: Context, input: ListQuery & Params): Promise<ListReader<Item>> =>
    readList(ctx, definition, sourceOf(ctx, input, query, base), input);

  async function selectedIds(ctx: Context, input: Selection & Params): Promise<number[]> {
    if (!input.filter) return input.ids?.length ? [...new Set(input.ids)] : refuse('Please select a item');
    const reader = await read(ctx, input);
    const except = new Set(input.except);
    const ids = (await reader.ids(limits.bulkRows + except.size + 1)).filter((id) => !except.has(id));
    if (ids.length > limits.bulkRows)
      refuse(`Select at most ${limits.bulkRows.toLocaleString('en')} rows at once`);
    return ids;
  }

  return {
    endpoint,
    rows: query,

    async page(ctx, input) {
      const reader = await read(ctx, input);
      const asked = input.limit ?? endpoint.defaultLimit;
      const limit = asked === -1 ? limits.listRows : asked;
      const tallied = base && (await talliedTotal(ctx, definition.columns, base, input));
      const { ids, total } = await reader.page({
        offset: ((input.page ?? 1) - 1) * limit,
        limit,
        total: tallied,
      });
      return { items: await reader.rows(ids), total };
    },

    async export(ctx, input) {
      const reader = await read(ctx, input);
      return exportList(ctx, definition, reader, input, (await customColumns?.(ctx, input)) ?? []);
    },

    async selected(ctx, input, max) {
      const ids = await selectedIds(ctx, input);
      if (ids.length > max) refuse(`Select at most ${formatCount(max, endpoint.noun)} at once`);
      const rows = await rowsById(ctx, query(ctx, input), ids);
      return rows.length > 0 ? rows : notFound(noun);
    },

    async one(ctx, input) {
      const [row] = await rowsById(ctx, query(ctx, input), [input.id]);
      return row ?? notFound(noun);
    },

    count: async (ctx, input) => (await read(ctx, input)).count(),
    async totals(ctx, input, columns) {
      const { matching } = await read(ctx, input);
      const sums = columns.map((name) => sql`coalesce(sum(${sql.id(name)}), 0.00) as ${sql.id(name)}`);
      const { rows } = await sql<
        Record<string, string>
      >`select ${sql.join(sums)} from ${matching(columns)} as rows`.execute(ctx.db);
      return rows[0] ?? {};
    },

    matching: async (ctx, input, columns) => (await read(ctx, input)).matching(columns),
    figures: (ctx, params, figures, summed) =>
      readFigures(ctx, definition, sourceOf(ctx, params, query, base), figures, summed),

    async bulk(ctx, input, { columns, whyNot, run }) {
      const ids = await selectedIds(ctx, input);
      const found = new Map(
        (await rowsById(ctx, query(ctx, input), ids, columns)).map((row) => [row.id, row]),
      );
      if (found.size === 0 && ids.length > 0) notFound(noun);

      const rows: Item[] = [];
      const skipped: BulkResult['skipped'] = [];
      for (const id of ids) {
        const row = found.get(id);
        const reason = row
          ? (endpoint.whyNotSelectable?.(row) ?? whyNot?.(row))
          : `The ${noun} was not found`;
        if (reason) skipped.push({ id, reason });
        else if (row) rows.push(row);
      }
      const done = rows.length > 0 ? await run(rows) : { total: 0, skipped: [] };
      const result = { total: done.total, skipped: [...skipped, ...done.skipped] };
      const reasons = new Set(result.skipped.map(({ reason }) => reason));
      if (result.total === 0 && reasons.size > 0)
        refuse(`Nothing was changed. ${[...reasons].slice(0, 3).join('. ')}`);
      return result;
    },
  };
}
