import { type Order, type OrderLine, orderLineColumns } from '@precinct/shared-api/orders';
import { LinesTable, LinkIfAllowed, Section } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';

const [rateColumn, workColumn, ...figureColumns] = orderLineColumns;

export function OrderLinesSection({ order }: { order: Order }): ReactElement {
  const work = ({ job_id, description }: OrderLine): ReactNode =>
    job_id ? (
      <LinkIfAllowed access="job_list:read" place={order} to={`/v2/job-list/${job_id}`}>
        {description}
      </LinkIfAllowed>
    ) : (
      description
    );
  return (
    <Section title="Lines">
      <LinesTable
        lines={order.lines}
        columns={[
          rateColumn,
          { ...workColumn, render: work },
          { key: 'fm_code', label: 'FM code', width: 90 },
          ...figureColumns,
        ]}
        totals={{ 'Total before GST': order.total }}
        empty="No lines yet. An order needs one before it can be submitted."
      />
    </Section>
  );
}
