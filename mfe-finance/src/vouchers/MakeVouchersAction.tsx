import type { OutputOf } from '@precinct/shared-api';
import { paymentModes, vouchersApi } from '@precinct/shared-api/finance';
import {
  fieldsOf,
  formatCount,
  FormDialog,
  LinesTable,
  SelectionAction,
  SkippedRows,
  useListContext,
} from '@precinct/shared-ui';
import { Modal, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { under, VOUCHERS } from '../addresses';

const Field = fieldsOf(vouchersApi.run);

export function MakeVouchersAction(): ReactElement {
  const { select } = useListContext();
  const [made, setMade] = useState<OutputOf<typeof vouchersApi.run>>();
  return (
    <>
      <SelectionAction endpoint={vouchersApi.run} label="Make vouchers" icon="invoice">
        {({ input, described, close }) => (
          <FormDialog
            title={`Make vouchers: ${described}`}
            endpoint={vouchersApi.run}
            initial={{ ...input, payment_mode: 'Bank Transfer', applies_deductions: true, submits: false }}
            submitLabel="Make vouchers"
            onClose={close}
            onSaved={(result) => {
              select({ mode: 'only', ids: new Set() });
              setMade(result);
            }}
          >
            <Field name="payment_mode" label="Paid by" required>
              <Select options={paymentModes.map((value) => ({ value }))} />
            </Field>
            <Field name="applies_deductions" label="Take off open credit notes and damages" checkbox />
            <Field
              name="submits"
              label="Submit them for approval"
              checkbox
              hint="Otherwise they stay drafts."
            />
          </FormDialog>
        )}
      </SelectionAction>
      {made && (
        <Modal
          open
          title={`Made ${formatCount(made.vouchers.length, vouchersApi.list.noun)}`}
          footer={null}
          onCancel={() => setMade(undefined)}
        >
          <LinesTable
            lines={made.vouchers}
            empty="Nothing could be paid."
            columns={[
              {
                key: 'pv_number',
                label: 'Voucher no.',
                render: (row) => <Link to={under(VOUCHERS)(row)}>{row.pv_number}</Link>,
              },
              { key: 'pay_to_name', label: 'Payee' },
              { key: 'total', label: 'Total', kind: 'money' },
            ]}
          />
          <SkippedRows skipped={made.skipped} />
        </Modal>
      )}
    </>
  );
}
