import { doneJobStatuses, type FieldJob, type JobStatus } from '@precinct/shared-api/jobs';
import { useProfile } from '@precinct/shared-auth';
import { toast } from '@precinct/shared-ui';
import { Input } from 'antd';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { CameraButton } from './CameraButton';
import { FieldFrame } from './FieldFrame';
import { JobCards } from './JobCards';
import { assetIn, FIELD } from './field-address';
import { qrCodeIn } from './pictures';
import { withWaiting } from './sync/changes';
import { useDevice } from './sync/use-field-device';

export function TodayView(): ReactElement {
  const navigate = useNavigate();
  const { name } = useProfile();
  const [, { copy, changes, link }] = useDevice();
  const [typed, setTyped] = useState('');
  const words = typed.toLowerCase().split(/\s+/);
  const jobs = copy.jobs
    .map((job) => withWaiting(job, changes))
    .filter((job) => {
      const all = [job.job_number, job.equipment_tag, job.programme, job.root_path, job.postal_code]
        .join(' ')
        .toLowerCase();
      return words.every((word) => all.includes(word));
    });
  const inStatus = (...statuses: JobStatus[]): FieldJob[] =>
    jobs.filter(({ job_status }) => statuses.includes(job_status));

  async function scan(photo: File): Promise<void> {
    const code = await qrCodeIn(photo);
    const id = code === undefined ? undefined : assetIn(code);
    if (id) return navigate(`${FIELD}?asset=${id}`);
    toast.warning(
      code === undefined
        ? 'No QR code could be read. Come closer, or type the tag'
        : "That is not an asset's label",
    );
  }

  return (
    <FieldFrame isHome title="My jobs today" subtitle={name}>
      <div className="field-find">
        <Input
          type="search"
          aria-label="Find a job"
          placeholder="Tag, block or number"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <CameraButton label="Scan" name="Scan a QR label" icon="qr-code" onPhoto={scan} />
      </div>
      <JobCards label="Under way" jobs={inStatus('Started', 'End')} />
      <JobCards label="To do" jobs={inStatus('Due')} />
      <JobCards label="Done today" jobs={inStatus(...doneJobStatuses)} />
      {jobs.length === 0 && link !== 'syncing' && (
        <p className="field-empty soft">
          {copy.jobs.length > 0
            ? 'None of your jobs matches.'
            : "Nothing is due for you today. To work on an asset that is someone else's, scan its label."}
        </p>
      )}
      {copy.total > copy.jobs.length && (
        <p className="soft">
          These are the first {copy.jobs.length} of {copy.total.toLocaleString('en')}. More come as you
          complete them.
        </p>
      )}
    </FieldFrame>
  );
}
