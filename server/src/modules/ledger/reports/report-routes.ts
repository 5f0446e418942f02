import { limits, type Row } from '@precinct/shared-api';
import type { Report } from '@precinct/shared-api/ledger';
import { type Expression, sql } from 'kysely';
import {
  type Condition,
  type Context,
  defineList,
  factsTable,
  given,
  onWholeContract,
  printTable,
  refuse,
  reportPdf,
  type Route,
  route,
  titleOf,
} from '../../../platform';
import { booksOf } from '../books/books-of';
import { requireCompany } from '../books/books-scope';

export interface OfBooks {
  company_id: number;
  contract_id?: number;
}

/** The company's contracts that the actor may read the ledger of, or the one that is asked for. */
export function reportedContracts(
  { actor }: Context,
  { company_id, contract_id }: OfBooks,
  column: string,
): Condition {
  return sql<boolean>`${sql.ref(column)} in (select id from contracts own where client_id = ${company_id}
    and ${onWholeContract(actor, 'general_ledger:read', 'own.id')} and ${given('own.id', contract_id)})`;
}

interface Definition<Item, Params> {
  title: string;
  rows: (ctx: Context, params: Params) => Expression<Item>;
  summed: (keyof Item & string)[];
  /** The printed columns, with their widths in points. */
  widths: Partial<Record<keyof Item & string, number>>;
  facts: (ctx: Context, params: Params) => Promise<[string, string][]> | [string, string][];
}

const PORTRAIT_WIDTH = 470;

/** A report's list, export, totals and PDF, all from one query. */
export function reportRoutes<Item extends Row, Params extends OfBooks>(
  api: Report<Item, Params>,
  { title, rows, summed, widths, facts }: Definition<Item, Params>,
): Route[] {
  const list = defineList(api.list, (ctx, params: Params) => rows(ctx, params));
  const columns = (Object.entries(widths) as [string, number][]).map(([key, width]) => {
    const { label = key, kind = 'text' } = api.list.columns[key] ?? {};
    return { key, label, kind, width };
  });
  const isWide = columns.reduce((sum, { width }) => sum + width, 0) > PORTRAIT_WIDTH;

  return [
    route(api.list, (ctx, input) => list.page(ctx, input)),
    route(api.export, (ctx, input) => list.export(ctx, input)),
    route(api.totals, (ctx, input) => list.totals(ctx, input, summed)),
    route(api.pdf, async (ctx, parsed) => {
      const input = parsed;
      const { company_id } = await requireCompany(ctx, input.company_id);
      const { items, total } = await list.page(ctx, { ...input, page: 1, limit: -1 });
      if (total > limits.listRows)
        refuse(`Print at most ${limits.listRows.toLocaleString('en')} rows. Filter the report, or export it`);
      const contracts = await ctx.db
        .selectFrom('contracts')
        .select('name')
        .where(reportedContracts(ctx, input, 'contracts.id'))
        .orderBy('name')
        .execute();
      const page = [
        titleOf(title),
        factsTable([
          ...(await facts(ctx, input)),
          ['Contracts', contracts.map(({ name }) => name).join(', ')],
        ]),
        { stack: [printTable(columns, items, await list.totals(ctx, input, summed))], marginTop: 10 },
      ];
      const letterhead = {
        heading: (await booksOf(ctx, { company_id })).company_name,
        subheading: null,
        footer: null,
      };
      return reportPdf(title, letterhead, [page], isWide ? 'landscape' : 'portrait');
    }),
  ];
}
