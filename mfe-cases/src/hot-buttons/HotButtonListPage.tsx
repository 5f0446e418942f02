import { hotButtonFigures, type HotButtonRow, hotButtonsApi } from '@precinct/shared-api/cases';
import { useApi, useProfile, useSession } from '@precinct/shared-auth';
import { DeleteAction, listAddress, type ListColumn, ListScreen, NewAction, Page } from '@precinct/shared-ui';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { ExpiryDate } from './ExpiryDate';
import { HotButtonDialog } from './HotButtonDialog';

const columns: ListColumn<HotButtonRow>[] = [
  { key: 'case_number', width: 136 },
  { key: 'status', width: 112 },
  { key: 'feedback_detail', width: 170, grow: true },
  { key: 'locations', width: 130, grow: true },
  { key: 'priority_name', width: 96 },
  { key: 'user_name', width: 110 },
  { key: 'completion_rate', width: 136, render: ({ completion_rate }) => `${completion_rate}%` },
  { key: 'expiry_date', width: 180, render: (row) => <ExpiryDate of={row} /> },
];

const FIGURES = [
  ['open', 'open'],
  ['overdue', 'overdue'],
  ['mine', 'open and yours'],
] as const;

function Counts({ page }: { page: string }): ReactNode {
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  const filters = hotButtonFigures(useProfile().id);
  const { data } = useApi(hotButtonsApi.count, { contract_id });
  return FIGURES.map(([key, label], at) => (
    <Fragment key={key}>
      {at > 0 && ' · '}
      <Link to={listAddress(page, filters[key])}>
        {data?.[key] ?? '–'} {label}
      </Link>
    </Fragment>
  ));
}

export default function HotButtonListPage(): ReactElement {
  const navigate = useNavigate();
  const page = useLocation().pathname.replace(/\/$/, '');
  const [isAdding, setAdding] = useState(false);

  return (
    <Page title="Hot-button cases" subtitle={<Counts page={page} />}>
      <ListScreen
        name="case-hot-button-listing"
        list={hotButtonsApi.list}
        export={hotButtonsApi.export}
        columns={columns}
        link={({ id }) => `${page}/${id}`}
        empty="Record one for an issue that management is watching, and link the cases that belong to it."
      >
        <NewAction
          endpoint={hotButtonsApi.create}
          label="New hot-button case"
          onClick={() => setAdding(true)}
        />
        <DeleteAction endpoint={hotButtonsApi.delete} />
      </ListScreen>
      {isAdding && (
        <HotButtonDialog
          onClose={() => setAdding(false)}
          onSaved={({ id }) => void navigate(`${page}/${id}`)}
        />
      )}
    </Page>
  );
}
