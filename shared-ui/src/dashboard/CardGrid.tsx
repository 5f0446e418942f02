import './dashboard.css';
import type { ReactElement, ReactNode } from 'react';

export function CardGrid({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="card-grid" data-empty="Cards appear here for the areas where you have a duty.">
      {children}
    </div>
  );
}
