import './page.css';
import type { ReactElement, ReactNode } from 'react';

interface FactsProps {
  /** By label. An empty value shows a dash, and `false` leaves the fact out. */
  items: Record<string, ReactNode>;
  /** The labels of long texts, which take a whole row. */
  wide?: string[];
}

export function Facts({ items, wide = [] }: FactsProps): ReactElement {
  return (
    <dl className="facts">
      {Object.entries(items)
        .filter(([, value]) => value !== false)
        .map(([label, value]) => (
          <div key={label} className={wide.includes(label) ? 'wide' : undefined}>
            <dt>{label}</dt>
            <dd>{value === '' ? '-' : (value ?? '-')}</dd>
          </div>
        ))}
    </dl>
  );
}
