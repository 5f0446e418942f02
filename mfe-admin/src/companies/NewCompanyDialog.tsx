import { companiesApi, type Company, companyKinds } from '@precinct/shared-api/admin';
import { FormDialog, messages } from '@precinct/shared-ui';
import { Form, Radio } from 'antd';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useSection } from '../accounts/use-section';
import { CompanyFields } from './CompanyFields';

interface NewCompanyDialogProps {
  kind: Company['kind'];
  onClose: () => void;
}

export function NewCompanyDialog({ kind: firstKind, onClose }: NewCompanyDialogProps): ReactElement {
  const [kind, setKind] = useState(firstKind);
  const { section } = useSection();
  const navigate = useNavigate();
  return (
    <FormDialog
      title="New company"
      endpoint={companiesApi.create}
      initial={{ is_gst_registered: true }}
      toInput={(values) => ({ ...values, is_client: kind === 'Client', is_supplier: kind === 'Supplier' })}
      success={messages.added}
      onSaved={({ id }) => void navigate(`${section}/companies/${id}`)}
      onClose={onClose}
    >
      <Form.Item label="Kind" extra="An agent manages estates for clients. The kind cannot be changed later.">
        <Radio.Group
          aria-label="Kind"
          options={[...companyKinds]}
          value={kind}
          onChange={({ target }) => setKind(target.value as Company['kind'])}
        />
      </Form.Item>
      <CompanyFields />
    </FormDialog>
  );
}
