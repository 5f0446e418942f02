import {
  jobChecklistsApi,
  type JobDetail,
  jobsApi,
  openJobStatuses,
  unstartedJobStatuses,
} from '@precinct/shared-api/jobs';
import { ApiFailure, useAction, useCan, useProfile } from '@precinct/shared-auth';
import { Icon, messages, toast, useDownload } from '@precinct/shared-ui';
import { Button, Dropdown } from 'antd';
import { type ReactElement, useState } from 'react';
import { AssignDialog } from '../planning/AssignDialog';
import { MoveDialog } from './MoveDialog';
import { nextMove, type OfferedMove, whereItStands } from './next-step';
import { PlannedDateDialog } from './PlannedDateDialog';

/** It stays in view, because the next move comes at the end of a long checklist. */
export function JobActions({ job }: { job: JobDetail }): ReactElement {
  const can = useCan();
  const { name, organization } = useProfile();
  const [dialog, setDialog] = useState<OfferedMove | 'assign' | 'reschedule'>();
  const close = (): void => setDialog(undefined);
  const report = useDownload(jobsApi.report);
  const endorsement = useAction(jobChecklistsApi.endorse);

  const { id, job_status: status, supplier_id, team_in_charge_id, staff_in_charge_id } = job;
  const mayUpdate =
    can('job_list:update', job) || (job.equipment_id === null && can('joblist_soft_fm:update', job));
  const mayPlanIn = (statuses: readonly string[]): boolean =>
    mayUpdate && !organization.is_supplier && [...statuses, 'Expired'].includes(status);
  const isEndorsed = job.endorsed_at !== null;
  const isAnothers = isEndorsed && organization.is_supplier && job.endorsed_by_name !== name;
  const next = nextMove(job);
  const shown = job.moves.filter((move) => move === next || move.to === 'End');

  async function endorse(): Promise<void> {
    const result = await endorsement.run({ id, endorsed: !isEndorsed });
    if (!(result instanceof ApiFailure)) toast.success(messages.updated);
  }

  const items = [
    mayPlanIn(openJobStatuses) && { label: 'Assign to', onClick: () => setDialog('assign') },
    mayPlanIn(unstartedJobStatuses) && { label: 'Reschedule', onClick: () => setDialog('reschedule') },
    job.locks.endorse === null &&
      !isAnothers && {
        label: isEndorsed ? 'Take back endorsement' : 'Endorse',
        onClick: () => void endorse(),
      },
    ...job.moves
      .filter((move) => !shown.includes(move))
      .map((move) => ({ label: move.label, onClick: () => setDialog(move) })),
    { label: 'Full report', onClick: () => void report.run({ id, type: 'full' }) },
    { label: 'Summary report', onClick: () => void report.run({ id, type: 'summary' }) },
  ].flatMap((item) => (item ? { key: item.label, ...item } : []));

  return (
    <div className="job-actions" role="group" aria-label="Next step">
      <p role="status">{whereItStands(job)}</p>
      <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
        <Button
          icon={<Icon name="down" />}
          iconPlacement="end"
          loading={report.isRunning || endorsement.isRunning}
        >
          More
        </Button>
      </Dropdown>
      {status === 'Pending' && mayPlanIn(openJobStatuses) && (
        <Button type="primary" onClick={() => setDialog('assign')}>
          Assign to
        </Button>
      )}
      {shown.map((move) => (
        <Button key={move.label} type={move === next ? 'primary' : 'default'} onClick={() => setDialog(move)}>
          {move.label}
        </Button>
      ))}
      {typeof dialog === 'object' && <MoveDialog job={job} move={dialog} onClose={close} />}
      {dialog === 'reschedule' && <PlannedDateDialog job={job} onClose={close} />}
      {dialog === 'assign' && (
        <AssignDialog
          input={{ ids: [id], order_id: job.order_id ?? undefined }}
          described={job.job_number}
          current={{ supplier_id, team_in_charge_id, staff_in_charge_id }}
          onClose={close}
        />
      )}
    </div>
  );
}
