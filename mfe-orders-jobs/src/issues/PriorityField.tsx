import { contractLookups } from '@precinct/shared-api/contracts';
import { issuesApi } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { ChoiceInput, fieldsOf } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(issuesApi.update);

interface PriorityFieldProps {
  of: { contract_id: number; service_category_id: number | null };
  required?: boolean;
  hint?: string;
}

export function PriorityField({ of, ...field }: PriorityFieldProps): ReactElement {
  const { data } = useApi(contractLookups.priorities, {
    contract_id: of.contract_id,
    service_category_id: of.service_category_id ?? undefined,
  });
  return (
    <Field name="priority" label="Priority" {...field}>
      <ChoiceInput choices={data?.names ?? []} placeholder={data?.default_name} />
    </Field>
  );
}
