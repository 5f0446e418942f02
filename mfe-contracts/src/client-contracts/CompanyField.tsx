import { companiesApi } from '@precinct/shared-api/admin';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, messages, Picker } from '@precinct/shared-ui';
import { Button, Form } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(companiesApi.create);

interface CompanyFieldProps {
  kind: 'client' | 'supplier';
  disabled?: boolean;
}

/** Fills `client_id` or `supplier_id`. A company that is missing can be added without leaving the form. */
export function CompanyField({ kind, disabled }: CompanyFieldProps): ReactElement {
  const form = Form.useFormInstance();
  const [isAdding, setAdding] = useState(false);
  const mayAdd = useCan()('companies:create') && !disabled;
  const isClient = kind === 'client';
  const name = `${kind}_id`;
  const add = (
    <Button type="link" size="small" style={{ padding: 0 }} onClick={() => setAdding(true)}>
      Add a new company
    </Button>
  );
  return (
    <div>
      <Form.Item
        name={name}
        label={isClient ? 'Client' : 'Supplier'}
        rules={[{ required: true, message: 'Required' }]}
        extra={mayAdd && add}
      >
        {isClient ? (
          <Picker lookup={contractLookups.clients} params={{}} disabled={disabled} />
        ) : (
          <Picker lookup={companiesApi.search} params={{ is_supplier: true }} disabled={disabled} />
        )}
      </Form.Item>
      {isAdding && (
        <FormDialog
          title={`New ${kind} company`}
          width={440}
          endpoint={companiesApi.create}
          initial={{ is_client: isClient, is_supplier: !isClient, is_gst_registered: true }}
          submitLabel="Add company"
          success={messages.added}
          onClose={() => setAdding(false)}
          onSaved={({ id }) => form.setFields([{ name, value: id, errors: [] }])}
        >
          <Field name="name" label="Company name" required />
          <Field name="uen" label="UEN" hint="Its business registration number." />
          <Field name="is_gst_registered" label="GST-registered" checkbox />
        </FormDialog>
      )}
    </div>
  );
}
