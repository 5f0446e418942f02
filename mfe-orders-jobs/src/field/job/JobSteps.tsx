import { type FieldJob, type FieldMove, fieldMoveLabels } from '@precinct/shared-api/jobs';
import { toast } from '@precinct/shared-ui';
import { App, Button } from 'antd';
import { type ReactNode, useContext } from 'react';
import { usePosition } from '../../jobs/page/use-position';
import { useDevice, useRecorder } from '../sync/use-field-device';
import { stepsOf, warningsOf, whyNotYet } from './readiness';
import { RefusedAnswers } from './refused-answers';

/** Stays at the foot of the screen, within reach of a thumb. */
export function JobSteps({ job }: { job: FieldJob }): ReactNode {
  const { modal } = App.useApp();
  const [device] = useDevice();
  const record = useRecorder(job.id);
  const refused = useContext(RefusedAnswers);
  const steps = stepsOf(job);
  const position = usePosition(steps.some((step) => job.geo_fencing_applicable_states.includes(step)));
  if (steps.length === 0) return null;

  async function take(to: FieldMove): Promise<void> {
    // The tap may have ended an answer that was being typed.
    await device.settled();
    const [unsaved] = refused.values();
    const obstacle = unsaved ? `First correct "${unsaved}"` : whyNotYet(device.job(job.id) ?? job, to);
    if (obstacle) return toast.warning(obstacle);
    const isLost = typeof position === 'string' && job.geo_fencing_applicable_states.includes(to);
    const notes = [
      ...(to === 'Started' ? warningsOf(job, device.jobs()) : []),
      ...(isLost
        ? ['This must be done on site, and the phone has no position, so it may not be accepted']
        : []),
      ...(to === 'Completed' ? ['Its checklist can then no longer be changed here'] : []),
    ];
    const label = fieldMoveLabels[to];
    const isSure =
      notes.length === 0 ||
      (await modal.confirm({
        title: `${label} this job?`,
        content: `${notes.join('. ')}.`,
        okText: label,
        cancelText: 'Go back',
      }));
    if (isSure)
      await record({
        kind: 'move',
        to,
        latitude: null,
        longitude: null,
        ...(typeof position === 'object' && position),
      });
  }

  return (
    <div className="field-steps field-buttons">
      {steps.map((step, at) => (
        <Button key={step} type={at === 0 ? 'primary' : 'default'} onClick={() => void take(step)}>
          {fieldMoveLabels[step]}
        </Button>
      ))}
    </div>
  );
}
