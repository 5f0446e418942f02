import type { ExportEndpoint, ImportEndpoints, Row } from '@precinct/shared-api';
import { remembered, useCan, useProfile } from '@precinct/shared-auth';
import { Button, Tooltip } from 'antd';
import {
  lazy,
  type ReactElement,
  type ReactNode,
  Suspense,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from 'react';
import { useNavigate } from 'react-router-dom';
import { usePageReport } from '../page/page-report';
import { Icon, type IconName } from '../theme/Icon';
import { toast } from '../theme/toast';
import { ListMenu } from './ListMenu';
import { ListNotice } from './ListNotice';
import { Pager } from './Pager';
import { SelectionSummary } from './SelectionSummary';
import { SelectableContext } from './actions/selectable';
import { allowsRows } from './actions/use-allowed';
import { defaultColumns, type ListColumn } from './columns/list-columns';
import { useColumnLayout } from './columns/use-column-layout';
import { ActiveFilters } from './filters/ActiveFilters';
import { ListContext, type ListContextValue } from './list-context';
import { Cards } from './rows/Cards';
import { type ListOptions, useList } from './use-list';
import { NamedViews } from './view/NamedViews';
import '../page/page.css';
import './list.css';

const Grid = lazy(() => import('./rows/Grid'));

export interface ListScreenProps<Item extends Row, Params> extends Omit<ListOptions<Item, Params>, 'params'> {
  params?: NoInfer<Params>;
  /** Keep the array the same between renders, for instance at the top of the file. */
  columns: readonly ListColumn<NoInfer<Item>>[];
  export?: ExportEndpoint<NoInfer<Params>>;
  /** A report on the same rows, which the Settings menu offers as an Excel file. */
  otherExport?: { label: string; endpoint: ExportEndpoint<NoInfer<Params>> };
  import?: ImportEndpoints<object>;
  /** A row leads to its own page, or else calls `onOpen`. */
  link?: (row: NoInfer<Item>) => string;
  onOpen?: (row: NoInfer<Item>) => void;
  /** What to do next when there are no rows. */
  empty?: string;
  /** The toast when the rows cannot be loaded. */
  loadFailure?: string;
  /** Toolbar actions. Rows get selection boxes when one of them needs a selection. */
  children?: ReactNode;
}

function Tool({
  label,
  icon,
  pressed,
  onClick,
}: {
  label: string;
  icon: IconName;
  pressed?: boolean;
  onClick: () => void;
}): ReactElement {
  return (
    <Tooltip title={label}>
      <Button
        type="text"
        aria-label={label}
        aria-pressed={pressed}
        icon={<Icon name={icon} />}
        onClick={onClick}
      />
    </Tooltip>
  );
}

function useToggle(name: string, initial: boolean): [boolean, () => void] {
  const memory = remembered<boolean>(useProfile().id, name);
  const [isOn, setOn] = useState(() => memory.read() ?? initial);
  return [
    isOn,
    (): void => {
      memory.write(!isOn);
      setOn(!isOn);
    },
  ];
}

function LoadingRows(): null {
  usePageReport('loading');
  return null;
}

export function ListScreen<Item extends Row, Params extends object>(
  props: ListScreenProps<Item, Params>,
): ReactElement {
  const { name, list, columns, embedded = false, params = {} as Params, link, loadFailure, children } = props;
  const navigate = useNavigate();
  const can = useCan();
  const controller = useList({ name, list, params, embedded, defaultSort: props.defaultSort });
  const layout = useColumnLayout(
    name,
    useMemo(() => defaultColumns(columns, list.columns), [columns, list]),
  );
  const [showsFilters, toggleFilters] = useToggle(`list.${name}.filter-row`, !embedded);
  const [showsCards, toggleCards] = useToggle(`list.${name}.grid-mode`, false);
  const [selectors, setSelectors] = useState(0);

  const { query, rows } = controller;
  const reportFailure = useEffectEvent((message: string) => toast.danger(loadFailure ?? message));
  useEffect(() => {
    if (query.error) reportFailure(query.error.message);
  }, [query.error]);

  const open = link ? (row: Item): void => void navigate(link(row)) : props.onOpen;
  const context = {
    ...controller,
    endpoint: props.defaultSort ? { ...list, defaultSort: props.defaultSort } : list,
    layout,
    showsFilters,
    isSelectable: selectors > 0,
    open,
    linkOf: link,
  };
  const mayImport = props.import && allowsRows(can, props.import.run, params);

  return (
    <ListContext value={context as unknown as ListContextValue}>
      <div className={embedded ? 'list list-embedded' : 'list'} aria-busy={query.isFetching}>
        <div className="list-toolbar">
          <SelectableContext value={setSelectors}>{children}</SelectableContext>
          <div className="list-tools">
            {!embedded && <NamedViews name={name} list={list} />}
            <Tool label="Refresh" icon="refresh" onClick={() => void query.refetch()} />
            <Tool label="Filter row" icon="filter" pressed={showsFilters} onClick={toggleFilters} />
            {!embedded && <Tool label="Grid mode" icon="grid" pressed={showsCards} onClick={toggleCards} />}
            {(!embedded || props.export) && (
              <ListMenu
                params={params}
                exportEndpoint={props.export}
                otherExport={props.otherExport}
                importEndpoints={mayImport ? props.import : undefined}
              />
            )}
          </div>
        </div>
        <ActiveFilters />
        <div
          className={`list-rows ${rows.length === 0 ? 'is-empty' : ''} ${query.isPlaceholderData ? 'is-stale' : ''}`}
        >
          {(query.isPending || layout.isLoading) && <LoadingRows />}
          <Suspense fallback={<LoadingRows />}>
            {showsCards ? <Cards /> : <Grid fitsRows={embedded} />}
          </Suspense>
          <ListNotice empty={props.empty} />
        </div>
        <div className="list-footer">
          <SelectionSummary />
          <Pager />
        </div>
      </div>
    </ListContext>
  );
}
