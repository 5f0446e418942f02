import type { LmuRequest, LmuRequestLine } from '@precinct/shared-api/suppliers';
import { formatCount, formatMoney, formatNumber, LinesTable, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { LineFindings } from './LineFindings';

const discountOf = ({ discount, discount_type }: LmuRequestLine): string => {
  if (Number(discount) === 0) return '-';
  return discount_type === 'Percent' ? `${formatNumber(discount)}%` : `${formatMoney(discount)} each`;
};

export function RequestLines({ request }: { request: LmuRequest }): ReactElement {
  const { line_items, findings } = request;
  const verdict =
    findings.length > 0
      ? `The check has ${formatCount(findings.length, ['finding', 'findings'])}. The lift company and the approvers see the same.`
      : 'The check found nothing to question.';
  const item = (line: LmuRequestLine): ReactElement => (
    <>
      {line.description}
      <div className="soft">{[line.sor_code, line.replaced_location].filter(Boolean).join(' · ')}</div>
      <LineFindings findings={findings} line={line.line_number} />
    </>
  );
  return (
    <Section title="Lines" hint={line_items.length > 0 && verdict}>
      <LineFindings findings={findings} line={null} />
      <LinesTable
        lines={line_items}
        empty="No lines yet."
        columns={[
          { key: 'line_number', label: 'Line', width: 44 },
          { key: 'description', label: 'Item', render: item },
          {
            key: 'quantity',
            label: 'Quantity',
            kind: 'number',
            width: 84,
            render: (line) => `${formatNumber(line.quantity)} ${line.unit_of_measurement}`,
          },
          { key: 'unit_price', label: 'Unit price', kind: 'money', width: 90 },
          { key: 'discount', label: 'Discount', kind: 'number', width: 80, render: discountOf },
          { key: 'net_amount', label: 'Net', kind: 'money', width: 90 },
          { key: 'gst', label: 'GST', kind: 'money', width: 76 },
        ]}
        totals={{ Net: request.total_net_amount, GST: request.gst, Total: request.total_price }}
      />
    </Section>
  );
}
