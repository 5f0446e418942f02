import { type Order, type OrderLine, orderLineColumns } from '@precinct/shared-api/orders';
import { LinesTable, LinkIfAllowed, Section } from '@precinct/shared-ui';
import type { ReactElement, ReactNode } from 'react';

const [rateColumn, workColumn, ...figureColumns] = orderLineColumns;

const codes = ({ sor_code, fm_code }: OrderLine): ReactElement => (
  <>
    {sor_code}
    <div className="soft">{fm_code}</div>
  </>
);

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
          { ...rateColumn, label: 'Rate, FM code', width: 110, render: codes },
          { ...workColumn, render: work },
          ...figureColumns,
        ]}
        totals={{ 'Total before GST': order.total }}
        empty="No lines yet. An order needs one before it can be submitted."
      />
    </Section>
  );
}
