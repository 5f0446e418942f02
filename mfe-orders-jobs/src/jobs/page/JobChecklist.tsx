import { jobChecklistsApi, type JobDetail } from '@precinct/shared-api/jobs';
import { useAction } from '@precinct/shared-auth';
import { Icon } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Checklist } from '../../checklists/Checklist';
import { EntryIssue } from './EntryIssue';
import { hasFlag, isCameraOnly } from './job-rules';

const SHEETS = {
  pre_condition: {
    title: 'Pre-condition checklist',
    answer: jobChecklistsApi.answerPreCondition,
    flag: 'is_pre_condition_checklist_mandatory_complete',
    rule: 'It must be finished before work starts.',
  },
  checklist: {
    title: 'Checklist',
    answer: jobChecklistsApi.answer,
    flag: 'checklist_mandatory_complete',
    rule: 'It must be finished before the job is completed.',
  },
} as const;

export function JobChecklist({ job, which }: { job: JobDetail; which: keyof typeof SHEETS }): ReactNode {
  const { title, answer, flag, rule } = SHEETS[which];
  const fill = useAction(answer);
  const sheet = job[which];
  if (!sheet) return null;
  const { locks } = job;
  const key = { job_id: job.id };
  const isOpen = locks.checklist === null;
  const mayFill =
    isOpen &&
    hasFlag(job, 'is_allow_auto_fill_checklist_mobile') &&
    sheet.content_checklist.some(({ kind, value }) => kind === 'Yes/No' && value === null);
  // Someone who can change nothing on the job needs no reason for this part of it.
  const isReader = job.moves.length === 0 && locks.issues !== null;
  const hint = isOpen ? hasFlag(job, flag) && rule : !isReader && `${locks.checklist}.`;
  return (
    <Checklist
      title={`${title}: ${sheet.name}`}
      sheet={sheet}
      hint={hint}
      actions={
        mayFill && (
          <Button
            icon={<Icon name="check" />}
            loading={fill.isRunning}
            onClick={() => void fill.run({ ...key, auto_fill: true })}
          >
            Yes to the rest
          </Button>
        )
      }
      owner={{
        key,
        answer,
        timeZone: job.time_zone,
        lock: locks.checklist,
        cameraOnly: isCameraOnly(job),
        saveEvidence: jobChecklistsApi.saveEvidence,
        followUps: { name: 'Follow-up', save: jobChecklistsApi.saveFollowUp, lock: locks.follow_ups },
      }}
      extraOf={(entry) => <EntryIssue job={job} entry={entry} />}
    />
  );
}
