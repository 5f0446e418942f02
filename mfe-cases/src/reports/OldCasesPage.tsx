import { type OldCase, oldCasesApi } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import {
  DeleteAction,
  ImportButton,
  type ListColumn,
  ListScreen,
  Page,
  useImportContract,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useReports } from './use-reports';

const columns: ListColumn<OldCase>[] = [
  { key: 'case_number', width: 130 },
  { key: 'status', width: 110 },
  { key: 'feedback_detail', width: 260, grow: true },
  { key: 'location', width: 190, grow: true },
  { key: 'category', width: 130 },
  { key: 'reported_at', width: 160 },
];

function OldCaseImport(): ReactElement {
  const { params, picker } = useImportContract(contractLookups.contracts, 'old_case_management:create');
  return (
    <ImportButton endpoints={oldCasesApi.import} params={params} noun="old cases" destination={picker} />
  );
}

export default function OldCasesPage(): ReactElement {
  const { tabs, addressOf } = useReports();
  const mayImport = useCan()('old_case_management:create');
  return (
    <Page title="Old cases" subtitle="Cases from an earlier system, kept to be looked up." tabs={tabs}>
      <ListScreen
        name="old-cases"
        list={oldCasesApi.list}
        export={oldCasesApi.export}
        columns={columns}
        link={({ id }) => `${addressOf('old')}/${id}`}
        empty="Those who set a contract up can import them from a CSV file."
      >
        {mayImport && <OldCaseImport />}
        <DeleteAction endpoint={oldCasesApi.delete} />
      </ListScreen>
    </Page>
  );
}
