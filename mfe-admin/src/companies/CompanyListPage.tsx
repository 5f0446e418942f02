import { companiesApi, type Company, companyKinds } from '@precinct/shared-api/admin';
import { DeleteAction, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useCanForInstallation } from '../accounts/use-can-for-installation';
import { useSection } from '../accounts/use-section';
import { NewCompanyDialog } from './NewCompanyDialog';

const columns: ListColumn<Company>[] = [
  { key: 'name', width: 220, grow: true },
  { key: 'kind', width: 100 },
  { key: 'uen', width: 120 },
  { key: 'phone', width: 120 },
  { key: 'address', width: 220, grow: true },
  { key: 'user_count', width: 125 },
  { key: 'active', width: 90 },
];

export default function CompanyListPage(): ReactElement {
  const { section, parts } = useSection();
  const can = useCanForInstallation();
  const [isAdding, setAdding] = useState(false);
  const page = `${section}/companies`;
  const kind = companyKinds.find((one) => one.toLowerCase() === parts[1]);
  const tabs = [
    { label: 'All', to: page },
    ...companyKinds.map((one) => ({ label: one, to: `${page}/${one.toLowerCase()}` })),
  ];
  return (
    <Page title="Companies" tabs={tabs}>
      <ListScreen
        key={kind}
        name="companies"
        list={companiesApi.list}
        export={companiesApi.export}
        params={{ kind }}
        columns={columns}
        link={({ id }) => `${page}/${id}`}
        empty="Add a company, then invite its users."
      >
        {can('companies:create') && (
          <NewAction endpoint={companiesApi.create} label="New company" onClick={() => setAdding(true)} />
        )}
        {can('companies:delete') && <DeleteAction endpoint={companiesApi.delete} />}
      </ListScreen>
      {isAdding && <NewCompanyDialog kind={kind ?? 'Supplier'} onClose={() => setAdding(false)} />}
    </Page>
  );
}
