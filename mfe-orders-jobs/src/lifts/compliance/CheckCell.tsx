import { anyOf, equals } from '@precinct/shared-api';
import {
  complianceStates,
  type LiftCheck,
  liftChecks,
  type LiftCompliance,
  type LiftEvidence,
} from '@precinct/shared-api/lifts';
import { useCan } from '@precinct/shared-auth';
import { formatDate, listAddress, StatusTag } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { jobAddress } from '../../jobs/job-address';
import { CERTIFICATES } from '../lift-address';

function evidenceAddress(
  lift: LiftCompliance,
  check: LiftCheck,
  { job_id, file_id }: NonNullable<LiftEvidence>,
): string {
  if (job_id) return jobAddress({ id: job_id });
  return file_id
    ? `/v2/files/${file_id}`
    : listAddress(CERTIFICATES, { equipment_id: equals(lift.id), kind: anyOf([liftChecks[check]]) });
}

/** The deadline, which opens what last met the check. Only a state that needs someone is named. */
export function CheckCell({ lift, check }: { lift: LiftCompliance; check: LiftCheck }): ReactElement {
  const can = useCan();
  const [state, due, evidence] = [
    lift[`${check}_state`],
    formatDate(lift[`${check}_due`]),
    lift[`${check}_evidence`],
  ];
  const planned = check === 'permit' ? null : lift[`${check}_planned`];
  const story = [
    evidence &&
      `${check === 'permit' ? 'Issued' : 'Last done'} on ${formatDate(evidence.date)}${evidence.name ? ` (${evidence.name})` : ''}`,
    planned && `Next planned for ${formatDate(planned)}`,
  ]
    .filter(Boolean)
    .join('. ');
  const mayOpen = evidence && (!evidence.job_id || can('job_list:read', lift));
  return (
    <span title={story}>
      {mayOpen ? (
        <Link
          to={evidenceAddress(lift, check, evidence)}
          aria-label={`${liftChecks[check]} of ${lift.equipment_tag}: ${due}. Open the evidence`}
        >
          {due}
        </Link>
      ) : (
        evidence && due
      )}{' '}
      {state !== 'Compliant' && <StatusTag status={state} tones={complianceStates} />}
    </span>
  );
}
