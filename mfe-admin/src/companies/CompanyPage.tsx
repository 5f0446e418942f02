import {
  companiesApi,
  type CompanyDetail,
  type UserRow,
  usersApi,
  userStatuses,
} from '@precinct/shared-api/admin';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  Facts,
  LinesTable,
  LinkIfAllowed,
  type ListColumn,
  ListScreen,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { AddressSection } from '../accounts/AddressSection';
import { useCanForInstallation } from '../accounts/use-can-for-installation';
import { useSection } from '../accounts/use-section';
import HistoryButton from '../audit/HistoryButton';
import { userAddress } from '../users/user-address';
import { CompanyActions } from './CompanyActions';
import { ContactEmailSection } from './ContactEmailSection';

const userColumns: ListColumn<UserRow>[] = [
  { key: 'name', width: 150, grow: true },
  { key: 'email', width: 190, grow: true },
  { key: 'role_names', width: 140, grow: true },
  { key: 'status', width: 112 },
];

function Contracts({ company }: { company: CompanyDetail }): ReactElement {
  return (
    <Section title="Contracts">
      <LinesTable
        lines={company.contracts}
        empty="It has no part in any of your contracts."
        columns={[
          {
            key: 'name',
            label: 'Contract',
            render: ({ id, name }) => (
              <LinkIfAllowed
                access="contractinfo:read"
                place={{ contract_id: id }}
                to={`/v2/contract-client/${id}/info`}
              >
                {name}
              </LinkIfAllowed>
            ),
          },
          { key: 'code', label: 'Code' },
          { key: 'status', label: 'Status' },
        ]}
      />
    </Section>
  );
}

export default function CompanyPage(): ReactElement {
  const { section } = useSection();
  const can = useCan();
  const canForInstallation = useCanForInstallation();
  const canChange = canForInstallation('companies:update');
  return (
    <RecordPage query={useApi(companiesApi.get, { id: useRecordId() })}>
      {(company) => (
        <Page
          key={company.id}
          title={company.name}
          status={<StatusTag status={company.active ? 'Active' : 'Deactivated'} tones={userStatuses} />}
          subtitle={company.kind}
          actions={
            <>
              {canChange && <CompanyActions company={company} />}
              <HistoryButton table="organizations" id={company.id} />
            </>
          }
        >
          <SplitLayout
            wideAside
            aside={
              <>
                <Section title="Details">
                  <Facts
                    wide={['Address']}
                    items={{
                      UEN: company.uen,
                      Phone: company.phone,
                      'GST-registered': company.is_gst_registered ? 'Yes' : 'No',
                      'Active users': company.user_count,
                      Address: company.address,
                    }}
                  />
                </Section>
                <Contracts company={company} />
              </>
            }
          >
            <AddressSection owner={{ organization_id: company.id }} canChange={canChange} />
            <ContactEmailSection company={company} />
            {can('users:read') && (
              <Section title="Users">
                <ListScreen
                  embedded
                  name="company-users"
                  list={usersApi.list}
                  params={{
                    organization_id: company.id,
                    all: canForInstallation('users:allow_show_all_users'),
                  }}
                  columns={userColumns}
                  link={(user) => userAddress(section, user)}
                  empty="Invite them from the Users page."
                />
              </Section>
            )}
          </SplitLayout>
        </Page>
      )}
    </RecordPage>
  );
}
