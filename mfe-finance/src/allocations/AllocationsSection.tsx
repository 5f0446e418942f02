import type { BulkResult, DataEndpoint } from '@precinct/shared-api';
import type { AllocationLine, Offset, Voucher } from '@precinct/shared-api/finance';
import { ApiFailure } from '@precinct/shared-auth';
import { DialogButton, FormDialog, Icon, LinesTable, messages, Section, toast } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import type { ReactElement } from 'react';
import { DocumentLink } from '../documents/DocumentLink';
import { SourcesField } from './SourcesField';
import { unsigned } from './allocation-totals';

interface AllocationsSectionProps {
  document: Voucher | Offset;
  totals: Record<string, string>;
  mayEdit: boolean;
  /** The call that adds and changes lines, and the input that names the document to it. */
  add: { endpoint: DataEndpoint; input: object };
  remove: (ids: number[]) => Promise<BulkResult | ApiFailure>;
}

/** The lines of a voucher or an offset. */
export function AllocationsSection({
  document,
  totals,
  mayEdit,
  add,
  remove,
}: AllocationsSectionProps): ReactElement {
  const { modal } = App.useApp();
  const { client_contract_id, pay_to_type, pay_to_id, lines } = document;
  const restarts = document.status === 'Pending Approval' && 'A change starts its approval again.';

  function askToRemove({ id, item_number }: AllocationLine): void {
    modal.confirm({
      title: `Remove ${item_number}?`,
      content: restarts,
      okText: 'Remove',
      async onOk() {
        const result = await remove([id]);
        if (!(result instanceof ApiFailure) && result.skipped[0]) toast.warning(result.skipped[0].reason);
      },
    });
  }

  const change = (
    <DialogButton label="Add or change lines" icon="edit">
      {(close) => (
        <FormDialog
          title={`Open documents of ${document.pay_to_name}`}
          width={1000}
          endpoint={add.endpoint}
          initial={{
            ...add.input,
            client_contract_id,
            pay_to_type,
            pay_to_id,
            lines: lines.map(({ source_id, item_total }) => ({ source_id, amount: unsigned(item_total) })),
          }}
          success={messages.updated}
          onClose={close}
        >
          {restarts && (
            <p className="soft" style={{ marginBottom: 12 }}>
              {restarts}
            </p>
          )}
          <SourcesField name="lines" held={lines} showsTotals={'pv_number' in document} />
        </FormDialog>
      )}
    </DialogButton>
  );
  const removal = {
    key: 'id' as const,
    label: 'Remove',
    kind: 'number' as const,
    width: 70,
    render: (line: AllocationLine) => (
      <Button
        type="text"
        size="small"
        aria-label={`Remove ${line.item_number}`}
        icon={<Icon name="close" />}
        onClick={() => askToRemove(line)}
      />
    ),
  };

  return (
    <Section title="Lines" actions={mayEdit && change}>
      <LinesTable
        lines={lines}
        totals={totals}
        empty="It has no lines."
        columns={[
          {
            key: 'item_number',
            label: 'Number',
            width: 140,
            render: (line) => (
              <DocumentLink type={line.item_type} id={line.document_id} contractId={document.contract_id}>
                {line.item_number}
              </DocumentLink>
            ),
          },
          { key: 'item_type', label: 'Document', width: 100 },
          { key: 'item_date', label: 'Date', kind: 'date', width: 110 },
          {
            key: 'item_description',
            label: 'Reference',
            render: (line) => line.item_reference_number ?? line.item_description,
          },
          { key: 'item_amount', label: 'Amount', kind: 'money' },
          { key: 'item_tax_amount', label: 'GST', kind: 'money' },
          { key: 'item_total', label: 'Total', kind: 'money' },
          ...(mayEdit ? [removal] : []),
        ]}
      />
    </Section>
  );
}
