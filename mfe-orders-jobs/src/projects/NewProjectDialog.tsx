import { contractLookups } from '@precinct/shared-api/contracts';
import { jobActionsApi, projectsApi } from '@precinct/shared-api/jobs';
import { useCan } from '@precinct/shared-auth';
import { fieldsOf, FormDialog, messages, Picker, useDefaultContract } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { projectAddress } from './project-address';
import { ProjectFields } from './ProjectFields';

const Field = fieldsOf(projectsApi.create);
const permission = 'project_listing:create';

export function NewProjectDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [form] = Form.useForm();
  const navigate = useNavigate();
  const can = useCan();
  useDefaultContract(form, contractLookups.contracts, { permission });
  const contract_id = Form.useWatch<number | undefined>('contract_id', form);
  const inContract = contract_id ? { contract_id } : null;
  const isRefused = inContract !== null && !can(permission, inContract);
  return (
    <FormDialog
      title="New project"
      form={form}
      endpoint={projectsApi.create}
      readOnly={isRefused}
      success={messages.added}
      onClose={onClose}
      onSaved={(project) => void navigate(projectAddress(project))}
    >
      <Field
        name="contract_id"
        label="Contract"
        required
        hint={isRefused && 'A project takes a duty on the whole of its contract.'}
      >
        <Picker
          lookup={contractLookups.contracts}
          params={{ permission }}
          disabled={false}
          onPick={() => form.resetFields(['supplier_contract_id', 'maintenance_id'])}
        />
      </Field>
      <Field name="supplier_contract_id" label="Supplier" required>
        <Picker
          lookup={projectsApi.supplierContracts}
          params={inContract}
          empty="No supplier has an Active contract"
        />
      </Field>
      <Field
        name="maintenance_id"
        label="Programme"
        required
        hint="It gives each job its checklist and rate."
      >
        <Picker lookup={jobActionsApi.programmes} params={inContract} />
      </Field>
      <ProjectFields />
    </FormDialog>
  );
}
