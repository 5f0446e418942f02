import type { ColumnInfo, Row } from '@precinct/shared-api';
import type { ColumnLayout } from '@precinct/shared-api/platform';
import type { ReactNode } from 'react';

export const DEFAULT_WIDTH = 100;

interface ColumnLooks<Item> {
  width?: number;
  /** Takes a share of the spare room, with `width` as its least. */
  grow?: boolean;
  render?: (row: Item) => ReactNode;
  /** Those of the endpoint's choices that its filter offers on this screen. */
  choices?: readonly string[];
}

/**
 * A column that a screen shows by default. Its label, format and filter come from the endpoint, unless it brings
 * `info`: a custom field (`custom_fields.colour`), or a column that the server does not have.
 */
export type ListColumn<Item> = ColumnLooks<Item> &
  ({ key: keyof Item & string; info?: undefined } | { key: string; info: ColumnInfo & { label: string } });

export interface Column extends ColumnLooks<Row>, ColumnInfo {
  key: string;
  label: string;
  width: number;
  isShown: boolean;
  origin: 'server' | 'custom-field' | 'screen';
}

const HIDDEN_WIDTHS: Partial<Record<ColumnInfo['kind'], number>> = {
  text: 160,
  instant: 150,
  date: 120,
  money: 120,
  choice: 130,
};

/** The screen's columns, then every other labelled column of the endpoint, hidden until a user wants it. */
export function defaultColumns(
  chosen: readonly ListColumn<never>[],
  known: Readonly<Record<string, ColumnInfo>>,
): Column[] {
  const shown = chosen.map(({ key, info, width = DEFAULT_WIDTH, ...looks }): Column => {
    const name = String(key);
    const { label = name, ...rest } = info ?? known[name] ?? { kind: 'text' };
    const origin = !info ? 'server' : name.includes('.') ? 'custom-field' : 'screen';
    return { ...rest, ...(looks as ColumnLooks<Row>), key: name, label, width, origin, isShown: true };
  });
  const hidden = Object.entries(known).flatMap(([key, { label, ...info }]): Column[] =>
    label === undefined || shown.some((column) => column.key === key)
      ? []
      : [
          {
            ...info,
            key,
            label,
            width: HIDDEN_WIDTHS[info.kind] ?? DEFAULT_WIDTH,
            origin: 'server',
            isShown: false,
          },
        ],
  );
  return [...shown, ...hidden];
}

/** A column that the settings do not name is newer than they are, and keeps its default. */
export function applyLayout(defaults: Column[], { fields, show, hide }: ColumnLayout): Column[] {
  const rank = ({ key }: Column): number => (show.includes(key) ? show.indexOf(key) : show.length);
  const columns = defaults.map((column) => {
    const width = fields.find(({ key }) => key === column.key)?.width;
    const isShown = show.includes(column.key) || (column.isShown && !hide.includes(column.key));
    return { ...column, isShown, ...(width && { width, grow: false }) };
  });
  return columns.some(({ isShown }) => isShown) ? columns.sort((a, b) => rank(a) - rank(b)) : defaults;
}

/** Only changed widths are kept, so that the other columns go on sharing the room. */
export function layoutOf(columns: Column[], defaults: Column[]): ColumnLayout {
  const keysOf = (isShown: boolean): string[] =>
    columns.filter((column) => column.isShown === isShown).map(({ key }) => key);
  const resized = columns.filter(({ key, width, grow }) => {
    const original = defaults.find((column) => column.key === key);
    return width !== original?.width || Boolean(grow) !== Boolean(original.grow);
  });
  return {
    fields: resized.map(({ key, width }) => ({ key, width })),
    show: keysOf(true),
    hide: keysOf(false),
  };
}

export function valueOf(row: Row, { key }: Column): unknown {
  return key
    .split('.')
    .reduce<unknown>((value, part) => (value as Record<string, unknown> | undefined)?.[part], row);
}

export const alignsRight = ({ kind }: Column): boolean =>
  kind === 'number' || kind === 'money' || kind === 'percent';
