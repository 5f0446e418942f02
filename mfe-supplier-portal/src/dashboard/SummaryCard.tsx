import type { DashboardFigure } from '@precinct/shared-api';
import { formatNumber, listAddress, Section } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface SummaryCardProps {
  title: string;
  /** Figures by the address of the list that they filter. */
  figures: Record<string, DashboardFigure[]>;
  format?: (value: string) => string;
}

/** Nothing, for a user who may read none of its lists. */
export function SummaryCard({ title, figures, format = formatNumber }: SummaryCardProps): ReactNode {
  const links = Object.entries(figures).flatMap(([page, ofPage]) =>
    ofPage.map(({ label, value, filter }) => (
      <Link key={label} className="figure" to={listAddress(page, filter)}>
        <strong className="figures">{format(value)}</strong>
        {label}
      </Link>
    )),
  );
  return (
    links.length > 0 && (
      <Section title={title}>
        <div className="figure-row">{links}</div>
      </Section>
    )
  );
}
