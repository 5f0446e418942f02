import type { ReactElement } from 'react';
import { useListContext } from '../list-context';
import { Cell } from './Cell';
import { ColumnHeader } from './ColumnHeader';
import { PageBox, RowBox } from './selection-boxes';

/** Grid mode: the same page, columns, filters and selection, as cards. */
export function Cards(): ReactElement {
  const { rows, layout, isSelectable } = useListContext();
  const [title, ...others] = layout.shown;
  return (
    <div className="card-mode">
      <div className="card-headers">
        {isSelectable && <PageBox />}
        {layout.shown.map((column) => (
          <ColumnHeader key={column.key} column={column} />
        ))}
      </div>
      <ul className="cards figures">
        {rows.map((row) => (
          <li key={row.id}>
            <div className="card-title">
              {isSelectable && <RowBox row={row} />}
              {title && <Cell row={row} column={title} />}
            </div>
            <dl>
              {others.map((column) => (
                <div key={column.key}>
                  <dt>{column.label}</dt>
                  <dd>
                    <Cell row={row} column={column} />
                  </dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </div>
  );
}
