import type { Slots } from '@precinct/shared-api/federation';
import { jobsApi } from '@precinct/shared-api/jobs';
import { useApi, useCan, useProfile } from '@precinct/shared-auth';
import { ListScreen, Section } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { jobAddress } from '../job-address';
import { orderJobColumns } from './job-columns';
import { JobOptions } from './JobOptions';

/** The one place where the jobs of an order can be selected. */
export default function OrderJobs({ orderId, contractId }: Slots['order.related']): ReactNode {
  const params = { order_id: orderId };
  const { data, error } = useApi(jobsApi.ofOrder, { ...params, limit: 1 });
  const isSupplier = useProfile().organization.is_supplier;
  const mayUpdate = useCan()('job_list:update', { contract_id: contractId, anywhere: true });
  if (!data?.total && !error) return null;
  return (
    <Section title="Jobs">
      <ListScreen
        embedded
        name="order-jobs"
        list={jobsApi.ofOrder}
        params={params}
        columns={orderJobColumns}
        link={isSupplier ? ({ id }) => `/supplier-portal/jobs/${id}` : jobAddress}
      >
        <JobOptions
          plans={mayUpdate && !isSupplier}
          moves={mayUpdate}
          orders={false}
          supplierId={data?.items[0]?.supplier_id}
        />
      </ListScreen>
    </Section>
  );
}
