import { type BankTransaction, transactionsApi } from '@precinct/shared-api/bank';
import { useCan } from '@precinct/shared-auth';
import { Facts, formatDate, formatMoney, FormDialog, messages } from '@precinct/shared-ui';
import { Divider, Modal } from 'antd';
import type { ReactElement } from 'react';
import { MatchedTo } from '../MatchedTo';
import { MatchFields } from './MatchFields';

/** A statement's line. Those who may can match it, explain it, or undo its match. */
export function MatchDialog({ line, onClose }: { line: BankTransaction; onClose: () => void }): ReactElement {
  const mayMatch = useCan()(transactionsApi.match.access);
  const isDebit = line.amount.startsWith('-');
  const title = `${formatMoney(line.amount.replace('-', ''))} ${isDebit ? 'paid out' : 'received'} on ${formatDate(line.booking_date)}`;
  const facts = (
    <Facts
      wide={['Details', 'Note']}
      items={{
        [isDebit ? 'To' : 'From']: line.counterparty,
        Reference: line.reference,
        Company: line.company_name,
        Statement: line.statement_number,
        'Matched to': line.matched_to !== null && <MatchedTo of={line} />,
        Details: line.text,
        Note: (!mayMatch || line.status === 'Matched') && (line.note ?? false),
      }}
    />
  );
  if (!mayMatch)
    return (
      <Modal open title={title} footer={null} onCancel={onClose}>
        {facts}
      </Modal>
    );

  if (line.status === 'Matched')
    return (
      <FormDialog
        title={title}
        endpoint={transactionsApi.match}
        initial={{ id: line.id }}
        submitLabel="Unmatch"
        success={messages.updated}
        danger
        onClose={onClose}
      >
        {facts}
        <p className="soft" style={{ margin: '12px 0' }}>
          {line.qr_id === null
            ? 'Unmatching leaves a payment as it is. To undo that too, record its return on the voucher.'
            : 'Unmatching reverses the receipt, unless the bank also sent a notification of it.'}
        </p>
      </FormDialog>
    );

  return (
    <FormDialog
      title={title}
      width={640}
      endpoint={transactionsApi.match}
      initial={{ id: line.id, note: line.note }}
      success={messages.updated}
      onClose={onClose}
    >
      {facts}
      <Divider size="small" />
      <MatchFields line={line} />
    </FormDialog>
  );
}
