import { invitationMessages, userKindNames, usersApi } from '@precinct/shared-api/admin';
import { type UserKind, userKinds } from '@precinct/shared-api/session';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import {
  ApiForm,
  ColumnLayout,
  FieldRow,
  fieldsOf,
  Page,
  Section,
  toast,
  useDebounced,
} from '@precinct/shared-ui';
import { Form, Radio, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useSection } from '../accounts/use-section';
import { ContractField, LocationField, RoleField } from '../duties/duty-fields';
import { UserFields } from './UserFields';
import { userAddress } from './user-address';

const Field = fieldsOf(usersApi.create);

const kindOptions = userKinds.map((value) => ({ value, label: userKindNames[value] }));

function EmailHint(): ReactNode {
  const typed = Form.useWatch<string | undefined>('email');
  const input = usersApi.checkEmail.input.safeParse({ email: useDebounced(typed) });
  const { data } = useApi(usersApi.checkEmail, input.data ?? null, { quiet: true });
  if (!data?.existed) return 'They get a link here to choose a password.';
  return (
    <Typography.Text type="danger" role="status">
      This address already has an account. Give that user a duty instead.
    </Typography.Text>
  );
}

export default function InvitePage(): ReactElement {
  const { section, parts } = useSection();
  const profile = useProfile();
  const can = useCan();
  const navigate = useNavigate();
  const [form] = Form.useForm();
  const firstKind = userKinds.find((one) => one === parts[1]) ?? 'fm-officer';
  const kind = Form.useWatch<UserKind | undefined>('kind', form) ?? firstKind;
  const companyFor = (one: UserKind): number | undefined =>
    one === profile.kind ? profile.organization.id : undefined;
  const isSuper = can('super-user');
  const mayRead = can('users:read');

  return (
    <Page title="Invite a user">
      <ColumnLayout narrow>
        <ApiForm
          form={form}
          endpoint={usersApi.create}
          initial={{
            kind: firstKind,
            organisation_id: companyFor(firstKind),
            preferred_contact_mode: 'Email',
          }}
          submitLabel="Send invitation"
          onSaved={({ id, is_mailed }) => {
            if (is_mailed) toast.success(invitationMessages.sent);
            else toast.warning(invitationMessages.kept);
            void navigate(mayRead ? userAddress(section, { kind, id }) : '/');
          }}
          onCancel={() => void navigate(mayRead ? `${section}/users` : '/')}
        >
          <ColumnLayout>
            <Section title="Details">
              <Field name="kind" label="Kind of user" required>
                <Radio.Group
                  aria-label="Kind of user"
                  options={kindOptions}
                  onChange={({ target }) =>
                    form.setFieldsValue({
                      organisation_id: companyFor(target.value as UserKind),
                      role_id: null,
                    })
                  }
                />
              </Field>
              <UserFields kind={kind} emailHint={<EmailHint />} />
            </Section>
            <Section
              title="First duty"
              hint={isSuper && 'You may leave it out. They see no records until they have one.'}
            >
              <FieldRow>
                <ContractField
                  permission="users:create"
                  isOptional={isSuper}
                  clears={['role_id', 'property_id']}
                />
                <RoleField kind={kind} />
                <LocationField />
              </FieldRow>
            </Section>
          </ColumnLayout>
        </ApiForm>
      </ColumnLayout>
    </Page>
  );
}
