import { booksApi } from '@precinct/shared-api/ledger';
import { useApi, useSession } from '@precinct/shared-auth';
import { Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import { type ReactElement, useEffect } from 'react';

/** It starts as the company of the header's contract, or as the user's only one. */
export function CompanyField(): ReactElement {
  const form = Form.useFormInstance();
  const contract_id = useSession((session) => session.contractId) ?? undefined;
  const { data } = useApi(booksApi.companies, { contract_id });
  const only = data?.total === 1 ? data.items[0]?.id : undefined;
  useEffect(() => {
    if (only !== undefined && !form.getFieldValue('company_id')) form.setFieldValue('company_id', only);
  }, [form, only]);
  return (
    <Form.Item name="company_id" label="Company" rules={[{ required: true, message: 'Required' }]}>
      <Picker lookup={booksApi.companies} params={{}} />
    </Form.Item>
  );
}
