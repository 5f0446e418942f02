import { type FieldJob, jobStatuses } from '@precinct/shared-api/jobs';
import { formatDate, StatusTag } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { fieldJobAddress } from './field-address';
import { isWaiting } from './sync/changes';
import { useDevice } from './sync/use-field-device';

export function JobCards({ label, jobs }: { label: string; jobs: FieldJob[] }): ReactNode {
  const [, { changes }] = useDevice();
  if (jobs.length === 0) return null;
  return (
    <section aria-label={label}>
      <h2>
        {label} <span className="soft">{jobs.length}</span>
      </h2>
      <ul className="field-cards">
        {jobs.map((job) => (
          <li key={job.id}>
            <Link to={fieldJobAddress(job)}>
              <span className="field-title">
                <strong>{job.equipment_tag ?? job.root_path.split(' > ').at(-1)}</strong>
                <StatusTag status={job.job_status} tones={jobStatuses} />
              </span>
              <span>{job.programme}</span>
              <span className="soft">{job.root_path}</span>
              <span className="soft">
                {job.job_number} · due by {formatDate(job.due_by)}
                {changes.some((change) => change.job_id === job.id && isWaiting(change)) && ' · not sent yet'}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
