import { type CaseRow, casesApi } from '@precinct/shared-api/cases';
import { DeleteAction, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { LogCaseDialog } from './LogCaseDialog';

const columns: ListColumn<CaseRow>[] = [
  { key: 'case_number', width: 136 },
  { key: 'status', width: 120 },
  { key: 'priority_name', width: 104 },
  { key: 'feedback_detail', width: 230, grow: true },
  { key: 'property_name', width: 190, grow: true },
  { key: 'service_category_name', width: 110 },
  { key: 'reported_at', width: 156 },
];

export default function CaseListPage(): ReactElement {
  const navigate = useNavigate();
  const [isLogging, setLogging] = useState(false);
  // A case opens in the section that its list was opened in.
  const section = useLocation().pathname.startsWith('/case/') ? '/case' : '/v2/case';
  const addressOf = ({ id }: CaseRow): string => `${section}/${id}`;
  return (
    <Page title="Cases">
      <ListScreen
        name="case-management"
        list={casesApi.list}
        export={casesApi.export}
        columns={columns}
        link={addressOf}
        empty="Log one when a fault is reported."
      >
        <NewAction endpoint={casesApi.create} label="New case" onClick={() => setLogging(true)} />
        <DeleteAction endpoint={casesApi.delete} />
      </ListScreen>
      {isLogging && (
        <LogCaseDialog
          onClose={() => setLogging(false)}
          onLogged={(logged) => void navigate(addressOf(logged))}
        />
      )}
    </Page>
  );
}
