import type { InputOf } from '@precinct/shared-api';
import { incomingDocumentsApi, type SubmittedType } from '@precinct/shared-api/suppliers';
import { useApi } from '@precinct/shared-auth';
import {
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  FileInput,
  formatMoney,
  FormDialog,
  Loaded,
  Picker,
} from '@precinct/shared-ui';
import { Form, Input, Radio } from 'antd';
import { Fragment, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { under } from '../../addresses';
import { useToday } from '../../documents/use-today';
import { useIncomingAddresses } from '../use-incoming-addresses';
import { CheckVerdict } from './CheckVerdict';
import { DraftLinesInput } from './DraftLinesInput';
import { draftsOf, type LineChanges, submittedLines } from './document-drafts';
import { useDocumentCheck } from './use-document-check';
import '../incoming.css';

const { create, orders, openLines } = incomingDocumentsApi;
const Field = fieldsOf(create);

type Values = InputOf<typeof create> & { changes?: LineChanges };

interface SubmitDocumentDialogProps {
  type: SubmittedType;
  /** With an order, neither it nor the type can be changed. */
  orderId?: number;
  number?: string;
  onClose: () => void;
}

export function SubmitDocumentDialog({
  type,
  orderId,
  number,
  onClose,
}: SubmitDocumentDialogProps): ReactElement {
  const navigate = useNavigate();
  const { documents } = useIncomingAddresses();
  const [form] = Form.useForm<Values>();
  const initial = {
    document_type: type,
    order_id: orderId,
    document_number: number,
    document_date: useToday(),
  };
  const watched = Form.useWatch((values: Values) => values, form) as Partial<Values> | undefined;
  const { document_type = type, order_id, document_date, gst, changes = {} } = watched ?? {};

  const order = useApi(orders, order_id ? { document_type, id: order_id } : null).data?.items[0];
  const open = useApi(openLines, order_id ? { document_type, order_id } : null);
  const drafts = draftsOf(open.data?.items ?? [], changes);
  const lines = submittedLines(drafts, document_type);
  const check = useDocumentCheck(
    order_id && lines.length > 0 ? { order_id, document_type, document_date, gst, lines } : null,
  );
  const totals = { Net: check.result?.net_amount, GST: check.result?.gst, Total: check.result?.total_price };

  return (
    <FormDialog
      title={orderId ? `Submit ${type === 'DORJ' ? 'a DORJ' : 'an invoice'}` : 'Submit a DORJ or an invoice'}
      width={1000}
      form={form}
      endpoint={create}
      initial={initial}
      toInput={({ changes: _changes, ...values }: Values) => ({ ...values, lines })}
      submitLabel="Submit"
      success="Successfully submitted"
      onSaved={(saved) => void navigate(under(documents)(saved))}
      onClose={onClose}
    >
      <FieldRow>
        <Field name="document_type" label="Type" required>
          <Radio.Group optionType="button" options={['DORJ', 'Invoice']} disabled={orderId !== undefined} />
        </Field>
        <Field name="order_id" label="Order" required>
          <Picker
            lookup={orders}
            params={{ document_type }}
            disabled={orderId !== undefined}
            empty="No order is open for one"
          />
        </Field>
        <Field name="document_number" label={`${document_type} no.`} required />
        <Field name="document_date" label="Date" required>
          <DateInput />
        </Field>
        <Field name="gst" label="GST as printed">
          <DecimalInput money placeholder="Worked out" />
        </Field>
      </FieldRow>
      {order_id ? (
        <Loaded query={open}>
          {() => (
            <>
              <Form.Item name="changes" style={{ marginBottom: 10 }}>
                <DraftLinesInput
                  drafts={drafts}
                  type={document_type}
                  contractId={order?.contract_id}
                  check={check}
                />
              </Form.Item>
              <CheckVerdict check={check} />
            </>
          )}
        </Loaded>
      ) : (
        <p className="soft">Choose the order, and its lines appear here with what is left of each.</p>
      )}
      <div className="document-end">
        <Field name="files" label="Files">
          <FileInput multiple />
        </Field>
        <Field name="remark" label="Remark">
          <Input.TextArea rows={2} />
        </Field>
        <dl className="totals figures">
          {Object.entries(totals).map(([label, amount]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{amount ? formatMoney(amount) : '-'}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
    </FormDialog>
  );
}
