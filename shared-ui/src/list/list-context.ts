import type { ListEndpoint, Row } from '@precinct/shared-api';
import { createContext, useContext } from 'react';
import type { ColumnLayoutController } from './columns/use-column-layout';
import type { ListController } from './use-list';

export interface ListContextValue extends ListController {
  endpoint: Pick<ListEndpoint, 'noun' | 'whyNotSelectable' | 'defaultSort'>;
  layout: ColumnLayoutController;
  showsFilters: boolean;
  isSelectable: boolean;
  /** What a click on a row does. */
  open?: (row: Row) => void;
  /** The address of a row's own page. */
  linkOf?: (row: Row) => string;
}

export const ListContext = createContext<ListContextValue | null>(null);

/** The list around a toolbar action: its rows, view and selection. */
export function useListContext(): ListContextValue {
  const list = useContext(ListContext);
  if (!list) throw new Error('A list action must be a child of a ListScreen');
  return list;
}
