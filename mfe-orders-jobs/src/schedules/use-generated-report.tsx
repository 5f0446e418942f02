import type { BulkResult, Filter } from '@precinct/shared-api';
import { type Generated, jobsApi } from '@precinct/shared-api/jobs';
import { useCan } from '@precinct/shared-auth';
import { formatCount, listAddress, SkippedRows } from '@precinct/shared-ui';
import { App } from 'antd';
import { Link } from 'react-router-dom';
import { ALL_JOBS } from '../jobs/job-address';
import { RaisedOrders } from '../jobs/planning/RaisedOrders';

interface Wording {
  /** The jobs to link to, among which are the new ones. */
  jobs?: { label: string; filter: Filter };
  whyNone: string;
}

/** Says how many jobs were made, with links to them and to their orders. */
export function useGeneratedReport(): (outcome: Generated & Partial<BulkResult>, wording: Wording) => void {
  const { modal } = App.useApp();
  const can = useCan();
  return ({ created, orders, skipped = [] }, { jobs, whyNone }) => {
    const shown = modal[created > 0 ? 'success' : 'info']({
      title: created > 0 ? `${formatCount(created, jobsApi.list.noun)} made` : 'No job was made',
      content: (
        <>
          {created === 0 && skipped.length === 0 && <p>{whyNone}</p>}
          {jobs && can('job_list:read') && (
            <Link to={listAddress(ALL_JOBS, jobs.filter)} onClick={() => shown.destroy()}>
              {jobs.label}
            </Link>
          )}
          {orders.length > 0 && <RaisedOrders orders={orders} onOpen={() => shown.destroy()} />}
          {skipped.length > 0 && <SkippedRows skipped={skipped} />}
        </>
      ),
    });
  };
}
