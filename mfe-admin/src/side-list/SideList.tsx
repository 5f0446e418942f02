import type { ReactElement, ReactNode } from 'react';
import './side-list.css';

interface SideListProps {
  label: string;
  items: { key: string; title: string; count: number }[];
  current: string | undefined;
  onChoose: (key: string) => void;
  /** What is shown of the current item. */
  children: ReactNode;
}

/** Too many things for tabs, in a column beside the one that is open. */
export function SideList({ label, items, current, onChoose, children }: SideListProps): ReactElement {
  return (
    <div className="side-list">
      <nav aria-label={label}>
        {items.map(({ key, title, count }) => (
          <button key={key} type="button" aria-current={key === current} onClick={() => onChoose(key)}>
            <span>{title}</span> <span className="soft figures">{count.toLocaleString('en')}</span>
          </button>
        ))}
      </nav>
      <div>{children}</div>
    </div>
  );
}
