import { type Contract, contractKinds, contractsApi } from '@precinct/shared-api/contracts';
import { useProfile } from '@precinct/shared-auth';
import {
  ChoiceInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  TimeZoneInput,
} from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { CompanyField } from './CompanyField';
import { TermFields } from './TermFields';

const Field = fieldsOf(contractsApi.create);

function ContractFields({ isDraft }: { isDraft: boolean }): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="code" label="Code" required />
      </FieldRow>
      <FieldRow>
        <CompanyField kind="client" disabled={!isDraft} />
        <Field name="kind" label="Kind" required>
          <ChoiceInput choices={contractKinds} />
        </Field>
      </FieldRow>
      <TermFields />
      <FieldRow>
        <Field name="contract_sum" label="Contract sum">
          <DecimalInput money />
        </Field>
        <Field name="time_zone" label="Time zone" required>
          <TimeZoneInput />
        </Field>
      </FieldRow>
      <Field name="description" label="Description">
        <Input.TextArea rows={2} />
      </Field>
    </>
  );
}

export function NewContractDialog({
  onClose,
  onCreated,
}: {
  onClose: () => void;
  onCreated: (contract: Contract) => void;
}): ReactElement {
  const { time_zone } = useProfile();
  return (
    <FormDialog
      title="New client contract"
      endpoint={contractsApi.create}
      initial={{ kind: 'Facility', time_zone }}
      success={messages.added}
      onClose={onClose}
      onSaved={onCreated}
    >
      <ContractFields isDraft />
    </FormDialog>
  );
}

export function EditContractDialog({
  contract,
  onClose,
}: {
  contract: Contract;
  onClose: () => void;
}): ReactElement {
  const initial = {
    ...contract,
    start_date: contract.start_date ?? undefined,
    end_date: contract.end_date ?? undefined,
  };
  return (
    <FormDialog
      title="Edit contract"
      endpoint={contractsApi.update}
      initial={initial}
      success={messages.updated}
      onClose={onClose}
    >
      <ContractFields isDraft={contract.status === 'Draft'} />
    </FormDialog>
  );
}
