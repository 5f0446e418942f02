import './page.css';
import { type ColumnKind, formatCell, formatMoney } from '@precinct/shared-api';
import { Table } from 'antd';
import { Fragment, type ReactElement, type ReactNode } from 'react';

interface LineColumn<Line> {
  key: keyof Line & string;
  label: string;
  kind?: Extract<ColumnKind, 'text' | 'number' | 'money' | 'percent' | 'date'>;
  width?: number;
  render?: (line: Line, index: number) => ReactNode;
}

interface LinesTableProps<Line> {
  lines: readonly Line[];
  columns: readonly LineColumn<NoInfer<Line>>[];
  /** Amounts by label. The last is the one to pay. */
  totals?: Record<string, string | undefined>;
  empty?: string;
}

/** A document's own lines, or a few related records. What needs paging or filters is a `ListScreen`. */
export function LinesTable<Line extends object>({
  lines,
  columns,
  totals,
  empty,
}: LinesTableProps<Line>): ReactElement {
  if (lines.length === 0 && empty) return <p className="soft">{empty}</p>;
  return (
    <>
      <Table
        size="small"
        className="figures"
        pagination={false}
        dataSource={lines.map((line, key) => ({ key, line }))}
        columns={columns.map(({ key, label, kind = 'text', width, render }) => ({
          key,
          title: label,
          width,
          align: kind === 'text' || kind === 'date' ? 'left' : 'right',
          render: (_: unknown, { line }: { line: Line }, index: number) =>
            render ? render(line, index) : formatCell(kind, line[key], 'UTC'),
        }))}
      />
      {totals && (
        <dl className="totals figures">
          {Object.entries(totals).map(([label, amount]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{formatMoney(amount)}</dd>
            </Fragment>
          ))}
        </dl>
      )}
    </>
  );
}
