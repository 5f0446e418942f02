import { type ColumnInfo, condition, type Filter, hasValue } from '@precinct/shared-api';
import { DEFAULT_PAGE_SIZE, type ListView, PAGE_SIZES } from './list-view';

export const VIEW_PARAMETERS = ['filter', 'sort', 'page', 'limit'];

/** These come from where the list stands, so they are never kept or shared. */
const CONTEXTUAL = [
  'client_contract_id',
  'contract_id',
  'contract_term_id',
  'work_item_id',
  'work_item_type',
  'folder_id',
];

type Columns = Readonly<Record<string, ColumnInfo>>;

const isColumn = (columns: Columns, key: string): boolean => Object.hasOwn(columns, key.split('.')[0] ?? '');

function filterFrom(text: string, columns: Columns): Filter {
  try {
    const entries = Object.entries(JSON.parse(text) as object).flatMap(([key, value]) => {
      const { data } = condition.safeParse(value);
      return data && hasValue(data) && isColumn(columns, key) && !CONTEXTUAL.includes(key)
        ? [[key, data] as const]
        : [];
    });
    return Object.fromEntries(entries);
  } catch {
    return {};
  }
}

/** An address may be old or edited by hand, so whatever does not fit the list is dropped. */
export function viewFromQuery(
  query: URLSearchParams,
  columns: Columns,
  usualLimit = DEFAULT_PAGE_SIZE,
): ListView {
  const [column = '', direction] = query.get('sort')?.split(':') ?? [];
  const [page, limit] = [query.get('page') ?? '', Number(query.get('limit'))];
  return {
    page: /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1,
    limit: PAGE_SIZES.includes(limit) ? limit : usualLimit,
    sort: Object.hasOwn(columns, column)
      ? { column, direction: direction === 'desc' ? 'desc' : 'asc' }
      : null,
    filter: filterFrom(query.get('filter') ?? '{}', columns),
  };
}

export function viewToQuery(
  { page, limit, sort, filter }: ListView,
  usualLimit = DEFAULT_PAGE_SIZE,
): URLSearchParams {
  const query = new URLSearchParams();
  if (Object.keys(filter).length > 0) query.set('filter', JSON.stringify(filter));
  if (sort) query.set('sort', `${sort.column}:${sort.direction}`);
  if (limit !== usualLimit) query.set('limit', String(limit));
  if (page > 1) query.set('page', String(page));
  return query;
}

/** A link to a list with exactly this filter, whatever the user last had there. */
export function listAddress(page: string, filter: Filter): string {
  return `${page}${page.includes('?') ? '&' : '?'}${new URLSearchParams({ filter: JSON.stringify(filter) })}`;
}
