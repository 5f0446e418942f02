import type { Issue } from '@precinct/shared-api/jobs';
import { Facts, formatInstant, RemarkList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { jobAddress } from '../jobs/job-address';
import { orderAddress } from '../orders/order-address';
import { StaffLink } from './StaffLink';

export function IssueFacts({ issue }: { issue: Issue }): ReactElement {
  const { contract_id, equipment_id, job_id, safety_job_id, order_id, time_zone } = issue;
  return (
    <>
      <Section
        title="About the issue"
        hint={issue.awaits_order && 'Verifying its corrective order resolves it.'}
      >
        <Facts
          wide={['Issue']}
          items={{
            Issue: issue.description,
            Location: issue.root_path,
            Asset: equipment_id !== null && (
              <StaffLink
                access="equipment:read"
                place={issue}
                to={`/v2/contract-client/${contract_id}/equipment/${equipment_id}`}
              >
                {issue.equipment_tag}
              </StaffLink>
            ),
            Priority: issue.priority,
            Source: safety_job_id ? (
              <StaffLink
                access="safety_inspection:read"
                place={issue}
                to={`/v2/safety-inspection-checklist/${safety_job_id}`}
              >
                {issue.source}
              </StaffLink>
            ) : (
              issue.source
            ),
            Job: job_id !== null && (
              <StaffLink access="job_list:read" place={issue} to={jobAddress({ id: job_id })}>
                {issue.job_number}
              </StaffLink>
            ),
            'Corrective order': order_id && (
              <StaffLink access="order:read" place={issue} to={orderAddress({ id: order_id })}>
                {issue.order_number}
              </StaffLink>
            ),
            Supplier: issue.supplier_name,
            Contract: issue.contract_name,
            Raised: `${formatInstant(issue.raised_at, time_zone)}\n${issue.raised_by_name}`,
            Resolved: issue.resolved_at !== null && formatInstant(issue.resolved_at, time_zone),
          }}
        />
      </Section>
      {issue.evidence.length > 0 && (
        <Section title="Evidence">
          <RemarkList remarks={issue.evidence} timeZone={time_zone} />
        </Section>
      )}
    </>
  );
}
