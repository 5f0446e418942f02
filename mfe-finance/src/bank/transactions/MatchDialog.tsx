import { type BankTransaction, transactionsApi } from '@precinct/shared-api/bank';
import { useCan } from '@precinct/shared-auth';
import {
  Facts,
  FieldRow,
  fieldsOf,
  formatDate,
  formatMoney,
  FormDialog,
  messages,
  Picker,
} from '@precinct/shared-ui';
import { Divider, Form, Modal } from 'antd';
import type { ReactElement } from 'react';
import { MatchedTo } from '../MatchedTo';

const Field = fieldsOf(transactionsApi.match);

/** A statement's line. Until it is matched, those who may can match or explain it. */
export function MatchDialog({ line, onClose }: { line: BankTransaction; onClose: () => void }): ReactElement {
  const [form] = Form.useForm();
  const mayMatch = useCan()(transactionsApi.match.access) && line.status !== 'Matched';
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
        Note: !mayMatch && (line.note ?? false),
      }}
    />
  );
  if (!mayMatch)
    return (
      <Modal open title={title} footer={null} onCancel={onClose}>
        {facts}
      </Modal>
    );

  return (
    <FormDialog
      title={title}
      width={640}
      form={form}
      endpoint={transactionsApi.match}
      initial={{ id: line.id, note: line.note }}
      success={messages.updated}
      onClose={onClose}
    >
      {facts}
      <Divider size="small" />
      <FieldRow>
        <Field
          name="voucher_id"
          label="Voucher"
          hint={isDebit ? 'An approved voucher becomes Paid.' : 'Its payment is recorded as returned.'}
        >
          <Picker
            lookup={transactionsApi.candidates}
            params={{ transaction_id: line.id, kind: 'voucher' }}
            empty="No voucher is for this amount"
            allowClear
            onPick={() => form.setFieldValue('qr_id', null)}
          />
        </Field>
        {!isDebit && (
          <Field name="qr_id" label="PayNow code" hint="A receipt is posted.">
            <Picker
              lookup={transactionsApi.candidates}
              params={{ transaction_id: line.id, kind: 'qr' }}
              empty="No code fits this amount"
              allowClear
              onPick={() => form.setFieldValue('voucher_id', null)}
            />
          </Field>
        )}
      </FieldRow>
      <Field
        name="note"
        label="Note"
        hint="For a line with no document here, such as a bank charge. A note alone marks it Explained."
      />
    </FormDialog>
  );
}
