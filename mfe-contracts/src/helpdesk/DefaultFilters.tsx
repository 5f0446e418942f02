import {
  assignedToChoices,
  type EmailFilter,
  emailFiltersApi,
  emailsApi,
  emailStatusesApi,
} from '@precinct/shared-api/cases';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  type ListColumn,
  Picker,
  ResourceList,
  Section,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import type { PartProps } from './PartsPage';

const Field = fieldsOf(emailFiltersApi.create);

const columns: ListColumn<EmailFilter>[] = [
  { key: 'user_name', width: 180, grow: true, render: ({ user_name }) => user_name ?? 'Everyone else' },
  { key: 'assigned_to', width: 150 },
  { key: 'only_unread', width: 140 },
  { key: 'hide_automatic', width: 250 },
  { key: 'next_action', width: 180, grow: true },
];

export function DefaultFilters({ contract_id }: PartProps): ReactElement {
  const params = { contract_id };
  return (
    <Section title="Default filters" hint="What a person's boxes show when they open.">
      <ResourceList
        embedded
        name="email-default-filters"
        resource={emailFiltersApi}
        params={params}
        columns={columns}
        empty="Without one, the boxes show all mail."
        initial={{ contract_id, assigned_to: 'Anyone' }}
        fields={() => (
          <>
            <Field name="user_id" label="For">
              <Picker
                lookup={emailsApi.people}
                params={params}
                placeholder="Everyone who has none of their own"
                allowClear
              />
            </Field>
            <FieldRow>
              <Field name="assigned_to" label="Assigned to" required>
                <ChoiceInput choices={assignedToChoices} />
              </Field>
              <Field name="next_action_id" label="Next action">
                <Picker lookup={emailStatusesApi.search} params={params} placeholder="Any" allowClear />
              </Field>
            </FieldRow>
            <Field name="only_unread" label="Only unread mail" checkbox />
            <Field name="hide_automatic" label="Hide auto-replies and bounces" checkbox />
          </>
        )}
      />
    </Section>
  );
}
