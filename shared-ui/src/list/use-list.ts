import type { Filter, ListEndpoint, ListQuery, Page, Row, Selection, Sort } from '@precinct/shared-api';
import { type ApiFailure, useApi } from '@precinct/shared-auth';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { NOTHING, type RowSelection, selectedCount } from './selection';
import { useContractFilter } from './use-contract-filter';
import type { ListView, ViewChange } from './view/list-view';
import { useListView } from './view/use-list-view';

const NO_ROWS: never[] = [];

export interface ListOptions<Item extends Row, Params> {
  /** The table's name, under which its view and its column settings are kept. */
  name: string;
  list: ListEndpoint<Item, Params>;
  params: Params;
  /** A list inside another page. It has no view in the address, and ignores the contract switcher. */
  embedded?: boolean;
  /** For a list that people watch while it fills. */
  refreshEveryMs?: number;
  /** In place of the endpoint's own. */
  defaultSort?: Sort<keyof Item & string>;
}

export interface ListController<Item extends Row = Row> {
  view: ListView;
  change: (change: ViewChange) => void;
  /** The params, filter and sort: what an export of this view sends. */
  request: Omit<ListQuery, 'page' | 'limit'> & { filter: Filter };
  query: UseQueryResult<Page<Item>, ApiFailure>;
  rows: Item[];
  total: number;
  selection: RowSelection;
  select: (selection: RowSelection) => void;
  selectedCount: number;
  /** What a bulk endpoint takes: the ids, or the filter when all rows are selected. */
  bulkInput: Selection;
}

/** A list without its looks. A screen that `ListScreen` does not suit starts from here. */
export function useList<Item extends Row, Params extends object>(
  options: ListOptions<Item, Params>,
): ListController<Item> {
  const { name, list, params, embedded } = options;
  const [view, change] = useListView(embedded ? null : name, list);
  const contractFilter = useContractFilter(list, params);
  const filter = { ...view.filter, ...(!embedded && contractFilter) };
  const sort = view.sort ?? options.defaultSort;
  const request = { ...params, filter, sortColumn: sort?.column, sortDirection: sort?.direction };
  const query = useApi(
    list,
    { ...request, page: view.page, limit: view.limit },
    { keepPrevious: true, refreshEveryMs: options.refreshEveryMs },
  );
  const total = query.data?.total ?? 0;

  // A selection belongs to one filter. Under another, "all" would mean other rows.
  const scope = JSON.stringify([params, filter]);
  const [held, hold] = useState({ scope, selection: NOTHING });
  if (held.scope !== scope) hold({ scope, selection: NOTHING });
  const selection = held.scope === scope ? held.selection : NOTHING;

  const lastPage = Math.max(Math.ceil(total / view.limit), 1);
  const isPastEnd = query.isSuccess && !query.isFetching && view.page > lastPage;
  useEffect(() => {
    if (isPastEnd) change({ type: 'page', page: lastPage });
  });

  const ids = [...selection.ids];
  return {
    view,
    change,
    request,
    query,
    rows: query.data?.items ?? NO_ROWS,
    total,
    selection,
    select: (next) => hold({ scope, selection: next }),
    selectedCount: selectedCount(selection, total),
    bulkInput: { ...params, ...(selection.mode === 'only' ? { ids } : { filter, except: ids }) },
  };
}
