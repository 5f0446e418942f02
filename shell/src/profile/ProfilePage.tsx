import { profileApi } from '@precinct/shared-api/session';
import { useProfile, useSession } from '@precinct/shared-auth';
import {
  ApiForm,
  FieldRow,
  fieldsOf,
  LinesTable,
  messages,
  Page,
  ReferenceInput,
  Section,
  SplitLayout,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SecuritySection } from './SecuritySection';
import { SessionsSection } from './SessionsSection';

const Field = fieldsOf(profileApi.update);

export default function ProfilePage(): ReactElement {
  const { version, name, phone, department, designation, email, organization } = useProfile();
  const roles = useSession((session) => session.roles);
  return (
    <Page title="Profile" subtitle={`${email} · ${organization.name}`}>
      <SplitLayout aside={<SecuritySection />}>
        <Section title="Your details">
          <ApiForm
            key={version}
            endpoint={profileApi.update}
            initial={{ version, name, phone, department, designation }}
            success={messages.updated}
          >
            <FieldRow>
              <Field name="name" label="Name" required />
              <Field name="phone" label="Phone" />
            </FieldRow>
            <FieldRow>
              <Field name="department" label="Department">
                <ReferenceInput list="department" />
              </Field>
              <Field name="designation" label="Designation">
                <ReferenceInput list="designation" />
              </Field>
            </FieldRow>
          </ApiForm>
        </Section>
        <Section title="Your duties">
          <LinesTable
            lines={roles?.data ?? []}
            empty={
              roles?.is_super
                ? 'You are a super user, and may do everything.'
                : 'You have no duties yet. Ask an administrator.'
            }
            columns={[
              { key: 'contract_name', label: 'Contract' },
              { key: 'role_name', label: 'Role' },
              {
                key: 'location_name',
                label: 'Where',
                render: (duty) => duty.location_name ?? 'The whole contract',
              },
            ]}
          />
        </Section>
        <SessionsSection />
      </SplitLayout>
    </Page>
  );
}
