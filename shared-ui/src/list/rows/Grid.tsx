import type { Row } from '@precinct/shared-api';
import {
  CellStyleModule,
  ClientSideRowModelModule,
  type ColDef,
  type ColumnResizedEvent,
  type RowClickedEvent,
  ScrollApiModule,
  themeQuartz,
} from 'ag-grid-community';
import { AgGridReact, type CustomCellRendererProps } from 'ag-grid-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { FONT_SIZE, palette } from '../../theme/theme';
import { alignsRight, type Column } from '../columns/list-columns';
import { useListContext } from '../list-context';
import { Cell } from './Cell';
import { ColumnHeader } from './ColumnHeader';
import { PageBox, RowBox } from './selection-boxes';

const MODULES = [ClientSideRowModelModule, CellStyleModule, ScrollApiModule];
const ROW_HEIGHT = 36;
const FILTER_HEIGHT = 30;

const gridTheme = themeQuartz.withParams({
  accentColor: palette.accent,
  foregroundColor: palette.text,
  borderColor: palette.borderSoft,
  headerBackgroundColor: palette.surface,
  rowHoverColor: palette.ground,
  fontFamily: 'inherit',
  fontSize: FONT_SIZE,
  dataFontSize: FONT_SIZE,
  cellHorizontalPadding: 8,
  headerColumnResizeHandleColor: 'transparent',
  pinnedColumnBorder: false,
  wrapperBorder: false,
  wrapperBorderRadius: 0,
});

// Cells hold ordinary links, boxes and inputs, so the keyboard is left to the browser.
const defaultColDef: ColDef<Row> = {
  sortable: false,
  suppressMovable: true,
  cellDataType: false,
  suppressKeyboardEvent: () => true,
  suppressHeaderKeyboardEvent: () => true,
};

/**
 * ag-grid treats itself as one tab stop, and without cell focus it sends Tab past everything inside. So its
 * focus guards are taken out of the tab order with `tabIndex`, and it never hears the key.
 */
function leaveTabToBrowser(event: KeyboardEvent): void {
  if (event.key === 'Tab' && event.currentTarget.contains(event.target as Node)) event.stopPropagation();
}

const GridCell = ({ data, shows }: CustomCellRendererProps<Row> & { shows: Column }): ReactNode =>
  data && <Cell row={data} column={shows} />;
const GridHeader = ({ shows }: { shows: Column }): ReactNode => <ColumnHeader column={shows} />;
const GridBox = ({ data }: CustomCellRendererProps<Row>): ReactNode => data && <RowBox row={data} />;

/** The whole row is each cell's value, so that a changed row redraws all its cells. */
const wholeRow: ColDef<Row>['valueGetter'] = ({ data }) => data;

const selectionColumn: ColDef<Row> = {
  colId: '(selection)',
  width: 36,
  minWidth: 36,
  resizable: false,
  headerClass: 'box-header',
  cellClass: 'box-cell',
  valueGetter: wholeRow,
  headerComponent: PageBox,
  cellRenderer: GridBox,
};

function definitionOf(column: Column): ColDef<Row> {
  const { key, label, width, grow } = column;
  return {
    colId: key,
    headerName: label,
    ...(grow ? { flex: width, minWidth: width } : { flex: 0, width, minWidth: 40 }),
    cellClass: alignsRight(column) ? 'right' : undefined,
    valueGetter: wholeRow,
    headerComponent: GridHeader,
    headerComponentParams: { shows: column },
    cellRenderer: GridCell,
    cellRendererParams: { shows: column },
  };
}

/** One server page in ag-grid. Paging, sorting, filters and selection are ours, and reach it through context. */
export default function Grid({ fitsRows }: { fitsRows: boolean }): ReactElement {
  const { rows, layout, showsFilters, isSelectable, open, view } = useListContext();
  const grid = useRef<AgGridReact<Row>>(null);
  const columnDefs = useMemo(
    () => [...(isSelectable ? [selectionColumn] : []), ...layout.shown.map(definitionOf)],
    [isSelectable, layout.shown],
  );

  const viewKey = JSON.stringify(view);
  useEffect(() => {
    const api = grid.current?.api;
    if (api && !fitsRows) api.ensureNodeVisible(() => true, 'top');
  }, [viewKey, fitsRows]);

  function openRow({ data, event }: RowClickedEvent<Row>): void {
    const isOnControl = (event?.target as Element | null)?.closest('a, button, label, .box-cell');
    if (data && !isOnControl && !window.getSelection()?.toString()) open?.(data);
  }

  function keepWidth({ finished, source, column }: ColumnResizedEvent<Row>): void {
    if (!finished || source !== 'uiColumnResized' || !column) return;
    const width = Math.round(column.getActualWidth());
    void layout.save(
      layout.columns.map((one) => (one.key === column.getColId() ? { ...one, width, grow: false } : one)),
    );
  }

  return (
    <div className={`grid figures ${open ? 'opens' : ''}`} onKeyDownCapture={leaveTabToBrowser}>
      <AgGridReact<Row>
        ref={grid}
        tabIndex={-1}
        modules={MODULES}
        theme={gridTheme}
        domLayout={fitsRows ? 'autoHeight' : 'normal'}
        rowData={rows}
        getRowId={({ data }) => String(data.id)}
        columnDefs={columnDefs}
        defaultColDef={defaultColDef}
        rowHeight={ROW_HEIGHT}
        headerHeight={ROW_HEIGHT + (showsFilters ? FILTER_HEIGHT : 0)}
        animateRows={false}
        ensureDomOrder
        enableCellTextSelection
        suppressCellFocus
        suppressHeaderFocus
        suppressColumnVirtualisation
        suppressNoRowsOverlay
        onRowClicked={openRow}
        onColumnResized={keepWidth}
      />
    </div>
  );
}
