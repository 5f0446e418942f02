import { equipmentStatuses } from '@precinct/shared-api/contracts';
import { type ApiFailure, useCan, useProfile } from '@precinct/shared-auth';
import { StatusTag } from '@precinct/shared-ui';
import { type ReactElement, useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { FieldFrame } from './FieldFrame';
import { JobCards } from './JobCards';
import { useDevice } from './sync/use-field-device';

/** What a QR label opens. With no signal it has what today's jobs say of the asset. */
export function AssetView({ id }: { id: number }): ReactElement {
  const can = useCan();
  const isSupplier = useProfile().organization.is_supplier;
  const [device, { copy }] = useDevice();
  const mayAsk = can('job_list:read') || can('equipment:read');
  const [note, setNote] = useState(mayAsk ? 'Looking it up…' : 'You may not view equipment or jobs.');
  useEffect(() => {
    if (!mayAsk) return;
    device.fetchAsset(id).then(
      () => setNote('No job on it can be done today.'),
      (error: ApiFailure) =>
        setNote(
          error.status === 0
            ? 'There is no signal, and none of the jobs on this device is for this asset.'
            : `${error.message}.`,
        ),
    );
  }, [device, id, mayAsk]);
  const asset = copy.asset?.id === id ? copy.asset : undefined;
  const ids = [...copy.jobs, ...(asset?.jobs ?? [])]
    .filter(({ equipment_id }) => equipment_id === id)
    .map((job) => job.id);
  const jobs = [...new Set(ids)].flatMap((jobId) => device.job(jobId) ?? []);
  const named = asset ?? (jobs[0] && { ...jobs[0], name: jobs[0].equipment_name });
  return (
    <FieldFrame
      title={named?.equipment_tag ?? 'Asset'}
      status={asset && <StatusTag status={asset.status} tones={equipmentStatuses} />}
      subtitle={named && `${named.name} · ${named.root_path}`}
    >
      {jobs.length > 0 ? <JobCards label="Jobs" jobs={jobs} /> : <p className="field-empty soft">{note}</p>}
      {asset && !isSupplier && can('equipment:read', asset) && (
        <Link to={`/v2/contract-client/${asset.contract_id}/equipment/${id}`}>Open its record</Link>
      )}
    </FieldFrame>
  );
}
