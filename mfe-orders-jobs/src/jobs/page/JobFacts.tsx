import type { JobDetail } from '@precinct/shared-api/jobs';
import { Facts, formatDate, formatInstant, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { StaffLink } from '../../issues/StaffLink';
import { orderAddress } from '../../orders/order-address';

const lines = (...texts: (string | null)[]): string => texts.filter(Boolean).join('\n');

export function JobFacts({ job, actions }: { job: JobDetail; actions?: ReactElement | false }): ReactElement {
  const contract = `/v2/contract-client/${job.contract_id}`;
  const when = (instant: string | null, who: string | null = null): string | false =>
    instant !== null && lines(formatInstant(instant, job.time_zone), who);
  return (
    <Section title="Main info" actions={actions}>
      <Facts
        wide={['Instructions']}
        items={{
          Location: lines(job.root_path, job.postal_code),
          Asset: job.equipment_id !== null && (
            <StaffLink access="equipment:read" place={job} to={`${contract}/equipment/${job.equipment_id}`}>
              {lines(job.equipment_tag, job.equipment_name)}
            </StaffLink>
          ),
          Programme: (
            <StaffLink
              access="client_contract_program:read"
              place={job}
              to={`${contract}/maintenance-program/${job.maintenance_id}`}
            >
              {job.maint_description}
            </StaffLink>
          ),
          Order: job.order_id && (
            <StaffLink access="order:read" place={job} to={orderAddress({ id: job.order_id })}>
              {job.order_number}
            </StaffLink>
          ),
          Planned: formatDate(job.planned_date),
          Due: [...new Set([job.due_from, job.due_by])].map(formatDate).join(' to '),
          'Assigned to': lines(job.supplier, job.team_in_charge_name, job.staff_in_charge_name),
          Contract: job.contract_name,
          Started: when(job.started_at),
          'Work ended': when(job.ended_at),
          Completed: when(job.completed_at, job.completed_by_name),
          Endorsed: when(job.endorsed_at, job.endorsed_by_name),
          Verified: when(job.verified_at, job.verified_by_name),
          Instructions: job.instructions ?? false,
        }}
      />
    </Section>
  );
}
