import { workFindingsApi } from '@precinct/shared-api/jobs';
import type { Order } from '@precinct/shared-api/orders';
import { useApi, useCan } from '@precinct/shared-auth';
import { allowsRows, ColumnLayout, LinkIfAllowed, Loaded, RemarkList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { OrderFrame } from '../OrderFrame';
import { OrderRemarks } from './OrderRemarks';

function JobFindings({ order }: { order: Order }): ReactElement {
  return (
    <Section title="Findings on its jobs">
      <Loaded query={useApi(workFindingsApi.list, { order_id: order.id, limit: -1 })}>
        {({ items }) => (
          <RemarkList
            remarks={items}
            timeZone={order.time_zone}
            tagOf={({ job_id, job_number, equipment_tag }) => (
              <LinkIfAllowed access="job_list:read" place={order} to={`/v2/job-list/${job_id}`}>
                {[job_number, equipment_tag].filter(Boolean).join(' · ')}
              </LinkIfAllowed>
            )}
            empty="Its jobs have no findings."
          />
        )}
      </Loaded>
    </Section>
  );
}

export default function WorkFindingsPage(): ReactElement {
  const can = useCan();
  const showsJobs = ({ has_jobs, issue_id, contract_id }: Order): boolean =>
    (has_jobs || issue_id !== null) && allowsRows(can, workFindingsApi.list, { contract_id });
  return (
    <OrderFrame>
      {(order, mayUpdate) => (
        <ColumnLayout>
          <OrderRemarks order={order} kind="WorkFinding" canChange={mayUpdate} />
          {showsJobs(order) && <JobFindings order={order} />}
        </ColumnLayout>
      )}
    </OrderFrame>
  );
}
