import { sumMoney } from '@precinct/shared-api';
import { jobActionsApi } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import { LinesTable, Loaded, SkippedRows } from '@precinct/shared-ui';
import { Alert, Flex } from 'antd';
import type { ReactElement } from 'react';
import type { ChosenJobs } from './chosen-jobs';
import { JobsDialog } from './JobsDialog';

export function CreateOrdersDialog(jobs: ChosenJobs): ReactElement {
  const check = useApi(jobActionsApi.checkOrders, jobs.input, { quiet: true });
  return (
    <JobsDialog
      jobs={jobs}
      label="Create PWO"
      width={720}
      endpoint={jobActionsApi.raiseOrders}
      success="Successfully ordered"
      readOnly={!check.data?.orders.length}
    >
      <Loaded query={check}>
        {({ orders, skipped }) => (
          <Flex vertical gap={12} style={{ marginBottom: 14 }}>
            {orders.length > 0 && <p>One preventive order is made for each of these rows.</p>}
            <LinesTable
              lines={orders}
              empty="None of these jobs can be ordered."
              columns={[
                { key: 'supplier_name', label: 'Supplier' },
                { key: 'location', label: 'Location' },
                { key: 'job_count', label: 'Jobs', kind: 'number' },
                { key: 'total', label: 'Amount', kind: 'money' },
              ]}
              totals={{ 'Total before GST': sumMoney(orders.map(({ total }) => total)) }}
            />
            {skipped.length > 0 && (
              <Alert type="warning" title="Left out" description={<SkippedRows skipped={skipped} />} />
            )}
          </Flex>
        )}
      </Loaded>
    </JobsDialog>
  );
}
