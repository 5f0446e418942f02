import type { OutputOf } from '@precinct/shared-api';
import {
  caseLookups,
  type CaseRow,
  casesApi,
  type CaseView,
  caseViews,
  nltReportsApi,
  statusChoices,
} from '@precinct/shared-api/cases';
import { useApi, useSession } from '@precinct/shared-auth';
import {
  customFieldColumns,
  DeleteAction,
  type ListColumn,
  ListScreen,
  NewAction,
  Page,
} from '@precinct/shared-ui';
import { type ReactElement, useMemo, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { LogCaseDialog } from '../form/LogCaseDialog';
import { useCaseSection } from '../use-case-section';
import { LinkCasesAction } from './LinkCasesAction';

const VIEWS: Record<CaseView, { label: string; title: string; '/case': string; '/v2/case': string }> = {
  all: { label: 'All', title: 'Cases', '/case': '/case/list', '/v2/case': '/v2/case' },
  opening: {
    label: 'Opening',
    title: 'Opening cases',
    '/case': '/case/list-opening',
    '/v2/case': '/v2/case/opening',
  },
  closed: {
    label: 'Closed',
    title: 'Closed cases',
    '/case': '/case/list-closed',
    '/v2/case': '/v2/case/closed',
  },
};

const NLT_EXPORT = { label: 'Export Case NLT', endpoint: nltReportsApi.exportCases };

/** Which kinds of case the chosen contract has, or all of the user's contracts. */
function useKinds(): OutputOf<typeof caseLookups.kinds> | undefined {
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  return useApi(caseLookups.kinds, { contract_id }).data;
}

function useColumns(view: CaseView): ListColumn<CaseRow>[] {
  const contract_id = useSession(({ contractId }) => contractId) ?? undefined;
  const kinds = useKinds();
  const { data: fields } = useApi(caseLookups.fields, contract_id ? { contract_id } : null);
  return useMemo(
    () => [
      { key: 'case_number', width: 132 },
      {
        key: 'status',
        width: kinds?.nlt ? 196 : 148,
        choices: statusChoices(view, kinds ?? { standard: true, nlt: false }),
      },
      { key: 'priority_name', width: 98 },
      { key: 'sla_state', width: 92 },
      { key: 'feedback_detail', width: 130, grow: true },
      { key: 'property_name', width: 102, grow: true },
      { key: 'person_in_charge', width: 132 },
      { key: 'reported_at', width: 158 },
      ...customFieldColumns(fields?.items ?? []),
    ],
    [view, kinds, fields],
  );
}

export default function CaseListPage(): ReactElement {
  const navigate = useNavigate();
  const [isLogging, setLogging] = useState(false);
  const section = useCaseSection();
  const kinds = useKinds();
  const { pathname } = useLocation();
  const view = caseViews.find((one) => VIEWS[one][section] === pathname.replace(/\/$/, '')) ?? 'all';
  const addressOf = ({ id }: CaseRow): string => `${section}/${id}`;

  return (
    <Page
      title={VIEWS[view].title}
      tabs={caseViews.map((one) => ({ label: VIEWS[one].label, to: VIEWS[one][section] }))}
    >
      <ListScreen
        key={view}
        name={view === 'all' ? 'case-management' : `case-list-${view}`}
        list={casesApi.list}
        params={view === 'all' ? undefined : { view }}
        export={casesApi.export}
        otherExport={kinds?.nlt ? NLT_EXPORT : undefined}
        columns={useColumns(view)}
        link={addressOf}
        empty={
          view === 'closed' ? 'A case comes here once it is closed.' : 'Log one when a fault is reported.'
        }
      >
        <NewAction endpoint={casesApi.create} label="New case" onClick={() => setLogging(true)} />
        {view !== 'closed' && <LinkCasesAction />}
        {view !== 'closed' && <DeleteAction endpoint={casesApi.delete} />}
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
