import { formatCell, type Row } from '@precinct/shared-api';
import { useProfile } from '@precinct/shared-auth';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { StatusTag } from '../../page/StatusTag';
import { type Column, valueOf } from '../columns/list-columns';
import { useListContext } from '../list-context';

/** The first column also opens the row, which is how the keyboard gets there. */
export function Cell({
  row,
  column,
}: {
  row: Row & { time_zone?: string | null };
  column: Column;
}): ReactNode {
  const { layout, open, linkOf } = useListContext();
  const { time_zone } = useProfile();
  if (column.render) return column.render(row);

  const text = formatCell(column.kind, valueOf(row, column), row.time_zone ?? time_zone);
  const content = column.tones ? (
    <StatusTag status={text} tones={column.tones} />
  ) : (
    <span title={text}>{text}</span>
  );
  if (layout.shown.find(({ render }) => !render)?.key !== column.key || !open) return content;
  const name = text === '' ? 'Open' : content;
  return linkOf ? (
    <Link className="row-link" to={linkOf(row)}>
      {name}
    </Link>
  ) : (
    <button type="button" className="bare-button row-link" onClick={() => open(row)}>
      {name}
    </button>
  );
}
