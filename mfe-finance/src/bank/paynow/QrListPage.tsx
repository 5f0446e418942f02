import { qrApi, type QrRow } from '@precinct/shared-api/bank';
import {
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  type ListColumn,
  ListScreen,
  messages,
  Page,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { under } from '../../addresses';
import { ContractField } from '../../documents/fields/ContractField';
import { NewDocument } from '../../documents/NewDocument';
import { OwnAccountNote } from '../OwnAccountNote';

const Field = fieldsOf(qrApi.create);

const columns: ListColumn<QrRow>[] = [
  { key: 'reference', width: 150 },
  { key: 'status', width: 100 },
  { key: 'description', width: 240, grow: true },
  { key: 'contract_name', width: 170, grow: true },
  { key: 'expiry_date', width: 116 },
  { key: 'amount', width: 112 },
  { key: 'received', width: 112 },
];

export default function QrListPage(): ReactElement {
  const navigate = useNavigate();
  const addressOf = under(useLocation().pathname);
  return (
    <Page
      title="PayNow codes"
      subtitle={
        <>
          A payment that quotes a code's reference is posted as a receipt. <OwnAccountNote />
        </>
      }
    >
      <ListScreen
        name="uob-generate-qr"
        list={qrApi.list}
        columns={columns}
        link={addressOf}
        empty="Make a code for someone who owes the company money."
      >
        <NewDocument endpoint={qrApi.create} label="New code">
          {(close) => (
            <FormDialog
              title="New PayNow code"
              endpoint={qrApi.create}
              submitLabel="Make the code"
              success={messages.added}
              onClose={close}
              onSaved={(qr) => void navigate(addressOf(qr))}
            >
              <ContractField name="contract_id" permission="uob_generate_qr:create" />
              <Field name="description" label="What it is for" required />
              <FieldRow>
                <Field name="amount" label="Amount" hint="Left blank, the payer types it.">
                  <DecimalInput money />
                </Field>
                <Field name="expiry_date" label="Expires">
                  <DateInput />
                </Field>
              </FieldRow>
            </FormDialog>
          )}
        </NewDocument>
      </ListScreen>
    </Page>
  );
}
