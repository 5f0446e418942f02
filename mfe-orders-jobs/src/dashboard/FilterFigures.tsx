import './charts.css';
import type { DashboardFigure, Filter } from '@precinct/shared-api';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';

interface FilterFiguresProps {
  label: string;
  figures: readonly DashboardFigure[];
  link: (filter: Filter) => string;
}

/** Counts above a list, each of which filters that list. */
export function FilterFigures({ label, figures, link }: FilterFiguresProps): ReactElement {
  const shown = useSearchParams()[0].get('filter') ?? '{}';
  return (
    <nav className="filter-figures" aria-label={label}>
      {figures.map(({ label: name, value, filter }) => (
        <Link key={name} to={link(filter)} aria-current={JSON.stringify(filter) === shown}>
          <strong className="figures">{Number(value).toLocaleString('en')}</strong> {name}
        </Link>
      ))}
    </nav>
  );
}
