import { type Condition, type Filter, hasValue, type Sort } from '@precinct/shared-api';

export const PAGE_SIZES = [25, 50, 100, 150, 200, 500];
export const DEFAULT_PAGE_SIZE = 100;

/** What a list is showing. */
export interface ListView {
  page: number;
  limit: number;
  /** Null: the list's own order. */
  sort: Sort | null;
  filter: Filter;
}

export type ViewChange =
  | { type: 'page'; page: number }
  | { type: 'limit'; limit: number }
  | { type: 'sort'; column: string }
  | { type: 'filter'; column: string; condition: Condition | undefined }
  | { type: 'clear-filters' }
  | { type: 'replace'; view: ListView };

export const defaultView: ListView = { page: 1, limit: DEFAULT_PAGE_SIZE, sort: null, filter: {} };

/** Ascending, descending, then off. */
function nextSort(sort: Sort | null, column: string): Sort | null {
  if (sort?.column !== column) return { column, direction: 'asc' };
  return sort.direction === 'asc' ? { column, direction: 'desc' } : null;
}

export function changeView(view: ListView, change: ViewChange): ListView {
  switch (change.type) {
    case 'page':
      return { ...view, page: change.page };
    case 'limit':
      return { ...view, page: 1, limit: change.limit };
    case 'sort':
      return { ...view, page: 1, sort: nextSort(view.sort, change.column) };
    case 'replace':
      return { ...change.view, page: 1 };
    case 'clear-filters':
      return { ...view, page: 1, filter: {} };
    case 'filter': {
      const { [change.column]: _old, ...others } = view.filter;
      const isSet = change.condition && hasValue(change.condition);
      return {
        ...view,
        page: 1,
        filter: isSet ? { ...view.filter, [change.column]: change.condition } : others,
      };
    }
  }
}
