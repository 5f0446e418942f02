import { type CaseActivity, nltContractsApi, nltReportsApi } from '@precinct/shared-api/cases';
import { useApi, useSession } from '@precinct/shared-auth';
import { type ListColumn, ListScreen, Loaded, Page, useAddressValues } from '@precinct/shared-ui';
import { Segmented } from 'antd';
import type { ReactElement } from 'react';
import { useReports } from './use-reports';

const KINDS = [
  { label: 'NLT cases', value: 'nlt' },
  { label: 'All cases', value: 'all' },
];

const steps: ListColumn<CaseActivity>[] = [
  { key: 'case_number', width: 140 },
  { key: 'time_stamp', width: 160 },
  { key: 'action', width: 230, grow: true },
  { key: 'remark', width: 200, grow: true },
  { key: 'actor', width: 120 },
];

const nltColumns: ListColumn<CaseActivity>[] = [...steps, { key: 'nlt_case_key_action', width: 200 }];
const allColumns: ListColumn<CaseActivity>[] = [...steps, { key: 'case_status', width: 200 }];

export default function ActivityReportPage(): ReactElement {
  const { tabs, caseAddress } = useReports();
  const address = useAddressValues();
  const id = useSession((session) => session.contractId) ?? undefined;
  const contracts = useApi(nltContractsApi.search, { id });

  return (
    <Page title="Activity report" subtitle="Every step that was taken, across cases." tabs={tabs}>
      <Loaded query={contracts}>
        {({ total }) => {
          const only_nlt = (address.text('cases') ?? (total > 0 ? 'nlt' : 'all')) === 'nlt';
          return (
            <ListScreen
              name="case-activities"
              list={nltReportsApi.activities}
              export={only_nlt ? nltReportsApi.exportNltActivities : nltReportsApi.exportActivities}
              params={{ only_nlt }}
              columns={only_nlt ? nltColumns : allColumns}
              link={({ case_id }) => caseAddress(case_id)}
              empty="Steps appear here as cases are handled."
            >
              <Segmented
                aria-label="Cases"
                options={KINDS}
                value={only_nlt ? 'nlt' : 'all'}
                onChange={(cases) => address.set({ cases, page: null })}
              />
            </ListScreen>
          );
        }}
      </Loaded>
    </Page>
  );
}
