import { type User, usersApi, userStatuses } from '@precinct/shared-api/admin';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import {
  ApiForm,
  AttachmentsCard,
  Facts,
  formatInstant,
  messages,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import { Alert, Form } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AddressSection } from '../accounts/AddressSection';
import { useSection } from '../accounts/use-section';
import HistoryButton from '../audit/HistoryButton';
import { UserActions } from './UserActions';
import { UserDuties } from './UserDuties';
import { UserFields } from './UserFields';

function Details({ user }: { user: User }): ReactElement {
  const [form] = Form.useForm();
  return (
    <ApiForm
      form={form}
      endpoint={usersApi.update}
      initial={user}
      success={messages.updated}
      onSaved={(saved) => form.setFieldsValue(saved)}
    >
      <UserFields kind={user.kind} emailHint="Changing it signs them out." />
    </ApiForm>
  );
}

function DetailFacts({ user }: { user: User }): ReactElement {
  return (
    <Facts
      items={{
        Email: user.email,
        Phone: user.phone,
        Department: user.department,
        Designation: user.designation,
        'Preferred contact mode': user.preferred_contact_mode,
        '2FA required': user.mfa_required ? 'Yes' : 'No',
      }}
    />
  );
}

export default function UserPage(): ReactElement {
  const can = useCan();
  const { time_zone } = useProfile();
  const { section } = useSection();
  return (
    <RecordPage query={useApi(usersApi.get, { id: useRecordId() })}>
      {(user) => {
        const canChange = user.why_locked === null;
        return (
          <Page
            key={user.id}
            title={user.name}
            status={<StatusTag status={user.status} tones={userStatuses} />}
            subtitle={[user.is_super ? 'Super user' : user.kind_name, user.organization].join(' · ')}
            actions={
              <>
                <UserActions user={user} />
                <HistoryButton table="users" id={user.id} trails={['userInfo', 'userActivities', 'duties']} />
              </>
            }
          >
            {!canChange && can('users:update') && (
              <Alert role="status" type="info" showIcon title={`${user.why_locked}.`} />
            )}
            <SplitLayout
              aside={
                <Section title="Account">
                  <Facts
                    items={{
                      'Last sign-in': user.last_sign_in_at
                        ? formatInstant(user.last_sign_in_at, time_zone)
                        : 'Never',
                      '2FA': user.microsoft2fa_enable ? 'Set up' : 'Not set up',
                      Access: can('users_access_report:read') && (
                        <Link to={`${section}/user-access-report?user_id=${user.id}`}>
                          See what they may do
                        </Link>
                      ),
                    }}
                  />
                </Section>
              }
            >
              <Section title="Details">
                {/* Deactivating and restoring give the record a new version, which the form has to start from. */}
                {canChange ? <Details key={String(user.active)} user={user} /> : <DetailFacts user={user} />}
              </Section>
              <Section title="Duties">
                <UserDuties user={user} />
              </Section>
              <AddressSection owner={{ user_id: user.id }} canChange={canChange} />
              <AttachmentsCard ownerType="users" ownerId={user.id} canChange={canChange} />
            </SplitLayout>
          </Page>
        );
      }}
    </RecordPage>
  );
}
