import type { IncomingDocument, IncomingDocumentLine } from '@precinct/shared-api/suppliers';
import { formatCount, formatDate, formatMoney, formatNumber, LinesTable, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Findings } from './Findings';

function discountOf({ discount, discount_type }: IncomingDocumentLine): string | false {
  if (Number(discount) === 0) return false;
  return `less ${discount_type === 'Percent' ? `${formatNumber(discount)}%` : formatMoney(discount)}`;
}

export function IncomingLines({ document }: { document: IncomingDocument }): ReactElement {
  const { lines, findings } = document;
  const hasSeveralOrders = new Set(lines.map(({ order_id }) => order_id)).size > 1;
  const verdict =
    findings.length > 0
      ? `The check has ${formatCount(findings.length, ['finding', 'findings'])}. The supplier and the reviewer see the same.`
      : 'The check found nothing to question.';

  const item = (line: IncomingDocumentLine): ReactElement => (
    <>
      {line.description}
      <div className="soft">
        {[
          hasSeveralOrders && line.wo_number,
          line.sor_code,
          line.replaced_location,
          line.replacement_date && `Replaced ${formatDate(line.replacement_date)}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      </div>
      <Findings findings={findings} line={line.line_number} />
    </>
  );

  return (
    <Section title="Lines" hint={verdict}>
      <Findings findings={findings} line={null} />
      <LinesTable
        lines={lines}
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
          {
            key: 'unit_price',
            label: 'Unit price',
            kind: 'money',
            width: 96,
            render: (line) => (
              <>
                {formatMoney(line.unit_price)}
                <div className="soft">{discountOf(line)}</div>
              </>
            ),
          },
          { key: 'net_amount', label: 'Net', kind: 'money', width: 90 },
          { key: 'gst', label: 'GST', kind: 'money', width: 76 },
        ]}
        totals={{ Net: document.net_amount, GST: document.gst, Total: document.total_price }}
      />
    </Section>
  );
}
