import {
  anyOf,
  type ColumnInfo,
  type Condition,
  type ListEndpoint,
  type ListQuery,
  type Page,
  type Row,
} from '@precinct/shared-api';
import { casesApi } from '@precinct/shared-api/cases';
import { invoicesApi } from '@precinct/shared-api/finance';
import { jobsApi } from '@precinct/shared-api/jobs';
import { ordersApi } from '@precinct/shared-api/orders';
import type { Caller } from './caller';
import { sample, type Samples } from './measurement';

export const LISTS = {
  Jobs: jobsApi.list,
  Cases: casesApi.list,
  Orders: ordersApi.list,
  Invoices: invoicesApi.list,
};

const PAGE = 100;

type List = Pick<ListEndpoint<Row, never>, 'method' | 'path' | 'columns'>;
type Cells = Record<string, string | number | boolean | null>;

export const pageOf = (api: Caller, list: List, query: ListQuery = {}): Promise<Page<Cells>> =>
  api.ask(list, { limit: PAGE, ...query }) as Promise<Page<Cells>>;

/** What the column's filter box sends for this value. */
function conditionFor({ kind }: ColumnInfo, value: NonNullable<Cells[string]>): Condition {
  if (kind === 'choice') return anyOf([String(value)]);
  if (kind === 'boolean') return { type: 'boolean', value };
  if (kind === 'text') return { type: 'text', function: 'ilike', value };
  if (kind === 'date' || kind === 'instant')
    return { type: 'date', function: 'after', value: String(value).slice(0, 10) };
  return { type: kind === 'percent' ? 'percent' : 'number', function: '>=', value };
}

/** The last page, each shown column sorted both ways, and each filtered by a value from the middle of the list. */
async function viewsOf(api: Caller, list: List): Promise<[string, ListQuery][]> {
  const lastPage = Math.ceil((await pageOf(api, list)).total / PAGE);
  const views: [string, ListQuery][] = [['last page', { page: lastPage }]];
  for (const [sortColumn, info] of Object.entries(list.columns).filter(([, { label }]) => label)) {
    const filled = { filter: { [sortColumn]: { type: 'not-null' } }, limit: 1 } as const;
    const page = Math.ceil((await pageOf(api, list, filled)).total / 2) || 1;
    const value =
      (await pageOf(api, list, { ...filled, page })).items[0]?.[sortColumn] ??
      (info.kind === 'text' ? 'none' : null);
    views.push(
      [`sort by ${sortColumn}`, { sortColumn, sortDirection: 'asc' }],
      [`sort by ${sortColumn}, descending`, { sortColumn, sortDirection: 'desc' }],
    );
    if (value !== null)
      views.push([`filter by ${sortColumn}`, { filter: { [sortColumn]: conditionFor(info, value) } }]);
  }
  return views;
}

export const sampleFirstPage = (api: Caller, list: List): Promise<number[]> =>
  sample(100, () => pageOf(api, list));

export async function sampleViews(api: Caller, list: List): Promise<Samples> {
  const samples: Samples = new Map();
  for (const [name, query] of await viewsOf(api, list))
    samples.set(name, await sample(3, () => pageOf(api, list, query)));
  return samples;
}
