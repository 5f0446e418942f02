import { Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { fieldJobAddress } from './field-address';
import { type Change, isWaiting } from './sync/changes';
import { useDevice } from './sync/use-field-device';

function SavePhotos({ photos }: { photos: File[] }): ReactElement {
  function save(): void {
    for (const photo of photos) {
      const link = Object.assign(document.createElement('a'), {
        href: URL.createObjectURL(photo),
        download: photo.name,
      });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    }
  }
  return <Button onClick={save}>Save the pictures</Button>;
}

function JobProblem({ changes }: { changes: [Change, ...Change[]] }): ReactElement {
  const [device] = useDevice();
  const [first] = changes;
  const job = device.job(first.job_id);
  const isConflict = changes.some(({ problem }) => problem?.outcome === 'Conflict');
  const title = `${isConflict ? 'Conflict' : 'Not accepted'}: ${first.job_number}`;
  const reasons = [...new Set(changes.map(({ problem }) => problem?.reason))];
  const unnoted = changes.filter(({ problem }) => !problem?.isNoted);
  const photos = unnoted.flatMap((change) => change.photos);
  const isChoice = changes.some(({ problem }) => problem?.can_overwrite);
  return (
    <section className="field-problem" role="alert" aria-label={title}>
      <h2>{title}</h2>
      {job && (
        <p>
          <Link to={fieldJobAddress(job)}>
            {[job.equipment_tag ?? job.programme, job.root_path].join(' · ')}
          </Link>
        </p>
      )}
      {reasons.map((reason) => (
        <div key={reason}>
          <p>{reason}, so this was not applied:</p>
          <ul>
            {changes
              .filter(({ problem }) => problem?.reason === reason)
              .map((change) => (
                <li key={change.key}>
                  {change.words}
                  {change.problem?.can_overwrite && (
                    <Button
                      size="middle"
                      aria-label={`Use mine: ${change.words}`}
                      onClick={() => void device.overwrite(change)}
                    >
                      Use mine
                    </Button>
                  )}
                </li>
              ))}
          </ul>
        </div>
      ))}
      <p>
        {unnoted.length > 0
          ? 'It is only on this device. Tell the office before you dismiss it.'
          : "The office can see it on the job's timeline."}
      </p>
      <div className="field-buttons">
        {photos.length > 0 && <SavePhotos photos={photos} />}
        <Button onClick={() => void device.dismiss(changes)}>{isChoice ? 'Keep theirs' : 'Dismiss'}</Button>
      </div>
    </section>
  );
}

/** One notice for each job, however many of its changes were not applied. */
export function Problems(): ReactNode {
  const [, { changes }] = useDevice();
  const problems = changes.filter((change) => !isWaiting(change));
  return [...new Set(problems.map(({ job_id }) => job_id))].map((id) => (
    <JobProblem key={id} changes={problems.filter(({ job_id }) => job_id === id) as [Change, ...Change[]]} />
  ));
}
