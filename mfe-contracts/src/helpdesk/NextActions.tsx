import { type EmailStatus, emailStatusesApi } from '@precinct/shared-api/cases';
import { fieldsOf, type ListColumn, ResourceList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import type { PartProps } from './PartsPage';

const Field = fieldsOf(emailStatusesApi.create);

const columns: ListColumn<EmailStatus>[] = [
  { key: 'name', width: 320, grow: true },
  { key: 'active', width: 110 },
];

export function NextActions({ contract_id }: PartProps): ReactElement {
  return (
    <Section title="Next actions" hint="What a mail can be marked as waiting for.">
      <ResourceList
        embedded
        name="email-next-actions"
        resource={emailStatusesApi}
        params={{ contract_id }}
        columns={columns}
        empty="Add one, such as Call back."
        initial={{ contract_id, active: true }}
        fields={() => (
          <>
            <Field name="name" label="Next action" required />
            <Field name="active" label="Active" checkbox />
          </>
        )}
      />
    </Section>
  );
}
