import { type Invoice, invoicesApi } from '@precinct/shared-api/finance';
import { FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { billedLines, draftLine } from './draft-lines';
import { InvoiceFields } from './InvoiceFields';

export function EditInvoiceDialog({
  invoice,
  onClose,
}: {
  invoice: Invoice;
  onClose: () => void;
}): ReactElement {
  const initial = {
    ...invoice,
    lines: invoice.lines.map((line) => ({
      ...draftLine(line.order_item_id, line.quantity),
      tax_version_id: line.is_tax_chosen ? line.tax_version_id : null,
    })),
  };
  return (
    <FormDialog
      title={`Edit ${invoice.invoice_number}`}
      width={1000}
      endpoint={invoicesApi.update}
      initial={initial}
      toInput={(input) => ({ ...input, lines: billedLines(input.lines) })}
      success={messages.updated}
      onClose={onClose}
    >
      {invoice.status === 'Verified' && (
        <p className="soft" style={{ marginBottom: 12 }}>
          A change to anything but the remark reverses its journal, and it must be verified again.
        </p>
      )}
      <InvoiceFields initial={initial} invoice={invoice} />
    </FormDialog>
  );
}
