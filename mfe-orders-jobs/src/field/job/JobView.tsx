import { type FieldEntry, type FieldJob, jobStatuses } from '@precinct/shared-api/jobs';
import { formatCount, formatDate, StatusTag } from '@precinct/shared-ui';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { FieldFrame } from '../FieldFrame';
import { useDevice, useRecorder } from '../sync/use-field-device';
import { FieldEntryRow } from './FieldEntryRow';
import { JobSteps } from './JobSteps';
import { NoteButton } from './NoteButton';
import { SignButton } from './SignButton';
import { isEditable } from './readiness';
import '../../checklists/checklists.css';

function Entries({
  job,
  title,
  entries,
}: {
  job: FieldJob;
  title: string;
  entries: FieldEntry[];
}): ReactNode {
  if (entries.length === 0) return null;
  const groups = [...new Set(entries.map(({ group_name }) => group_name))];
  return (
    <section aria-label={title}>
      <h2>
        {title}{' '}
        <span className="soft">
          {entries.filter(({ value, pictures }) => value !== null || pictures > 0).length} of {entries.length}
        </span>
      </h2>
      {groups.map((group) => (
        <Fragment key={group}>
          {groups.length > 1 && <h3>{group}</h3>}
          <ul className="field-entries">
            {entries
              .filter(({ group_name }) => group_name === group)
              .map((entry) => (
                <FieldEntryRow key={entry.id} job={job} entry={entry} />
              ))}
          </ul>
        </Fragment>
      ))}
    </section>
  );
}

export function JobView({ id }: { id: number }): ReactElement {
  const [device] = useDevice();
  const record = useRecorder(id);
  const job = device.job(id);
  if (!job)
    return (
      <FieldFrame title="Job">
        <p className="field-empty soft">This job is not on your list for today.</p>
      </FieldFrame>
    );
  const { entries, notes, signers, number_of_required_signature: needed } = job;
  const isOpen = isEditable(job, 'job');
  const isWaitingForStart = job.job_status === 'Due' && !isEditable(job, 'checklist') && !job.why_read_only;
  return (
    <FieldFrame
      title={job.equipment_tag ?? job.programme}
      status={<StatusTag status={job.job_status} tones={jobStatuses} />}
      subtitle={`${job.job_number} · due by ${formatDate(job.due_by)}`}
    >
      <p>
        <strong>{job.programme}</strong>
        <br />
        {[job.equipment_name, job.root_path, job.postal_code].filter(Boolean).join(' · ')}
      </p>
      {job.instructions && <p className="field-text">{job.instructions}</p>}
      {job.why_read_only && <p className="soft">{job.why_read_only}.</p>}
      {isWaitingForStart && <p className="soft">Start the job to fill in its checklist.</p>}
      <Entries
        job={job}
        title="Before work"
        entries={entries.filter(({ is_pre_condition }) => is_pre_condition)}
      />
      <Entries
        job={job}
        title="Checklist"
        entries={entries.filter(({ is_pre_condition }) => !is_pre_condition)}
      />
      <section aria-label="Action taken">
        <h2>Action taken</h2>
        {notes.map(({ description, pictures }, at) => (
          <p key={at} className="field-text">
            {description}{' '}
            {pictures > 0 && <span className="soft">{formatCount(pictures, ['photo', 'photos'])}</span>}
          </p>
        ))}
        {isOpen ? <NoteButton job={job} /> : notes.length === 0 && <p className="soft">None</p>}
      </section>
      <section aria-label="Signatures">
        <h2>Signatures {needed > 0 && <span className="soft">{needed} needed</span>}</h2>
        {signers.length > 0 && <p>Signed by {signers.join(', ')}</p>}
        {isOpen ? (
          <SignButton
            label="Add a signature"
            onSigned={(name, signature) => record({ kind: 'signature', name }, signature)}
          />
        ) : (
          signers.length === 0 && <p className="soft">None</p>
        )}
      </section>
      <JobSteps job={job} />
    </FieldFrame>
  );
}
