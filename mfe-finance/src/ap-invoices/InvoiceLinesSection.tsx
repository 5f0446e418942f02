import { type Invoice, lineStatuses } from '@precinct/shared-api/finance';
import { DialogButton, formatNumber, LinesTable, Section, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { DocumentLink } from '../documents/DocumentLink';
import { MarkLinesDialog } from './MarkLinesDialog';

export function InvoiceLinesSection({
  invoice,
  mayEdit,
}: {
  invoice: Invoice;
  mayEdit: boolean;
}): ReactElement {
  const mark = (
    <DialogButton label="Mark lines" icon="priority">
      {(close) => <MarkLinesDialog invoice={invoice} onClose={close} />}
    </DialogButton>
  );
  return (
    <Section
      title="Lines"
      actions={mayEdit && mark}
      hint={invoice.printed_gst !== null && "The GST is the supplier's printed figure."}
    >
      <LinesTable
        lines={invoice.lines}
        empty="It was brought in unpaid from earlier books, so it has no lines."
        totals={{ Amount: invoice.amount, GST: invoice.gst, Total: invoice.total }}
        columns={[
          {
            key: 'order_number',
            label: 'Order',
            width: 146,
            render: (line) => (
              <DocumentLink type="Order" id={line.order_id} contractId={invoice.contract_id}>
                {line.order_number}
              </DocumentLink>
            ),
          },
          {
            key: 'item_description',
            label: 'Work',
            render: (line) => (
              <>
                {line.item_description}
                <div className="soft">
                  {[line.service_name, line.building_path, line.expense_fm_code, line.expense_gl_code]
                    .filter(Boolean)
                    .join(' · ')}
                </div>
              </>
            ),
          },
          {
            key: 'line_status',
            label: 'Status',
            render: (line) => <StatusTag status={line.line_status} tones={lineStatuses} />,
          },
          {
            key: 'quantity',
            label: 'Billed',
            kind: 'number',
            render: (line) => (
              <div style={{ whiteSpace: 'nowrap' }}>
                {formatNumber(line.quantity)}
                <div className="soft">of {formatNumber(line.qty_delivered)} delivered</div>
              </div>
            ),
          },
          { key: 'unit_price', label: 'Unit price', kind: 'money', width: 90 },
          { key: 'billable_amount', label: 'Amount', kind: 'money' },
          {
            key: 'tax_rate',
            label: 'Tax',
            width: 70,
            render: (line) => `${line.tax_code} ${formatNumber(line.tax_rate)}%`,
          },
          { key: 'billable_tax_amount', label: 'GST', kind: 'money' },
        ]}
      />
    </Section>
  );
}
