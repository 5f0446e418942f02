import { type Issue, issuesApi } from '@precinct/shared-api/jobs';
import { fieldsOf, FormDialog, messages, MomentInput, RemarkFields, remarkValues } from '@precinct/shared-ui';
import type { ReactNode } from 'react';
import { PresetsField } from './PresetsField';
import { RemarksSection } from './RemarksSection';

const Field = fieldsOf(issuesApi.saveRemark);

const KINDS = [
  {
    type: 'ActionTaken',
    key: 'action_taken',
    title: 'Action taken on the issue',
    label: 'Action taken',
    add: 'Add action',
  },
  {
    type: 'WorkFinding',
    key: 'work_finding',
    title: 'Work findings on the issue',
    label: 'Finding',
    add: 'Add finding',
  },
] as const;

export function IssueRemarks({ issue }: { issue: Issue }): ReactNode {
  return KINDS.map(({ type, key, title, label, add }) => {
    const isAction = type === 'ActionTaken';
    const takesTime = isAction && issue.takes_time;
    return (
      <RemarksSection
        key={type}
        title={title}
        addLabel={add}
        remarks={issue[key]}
        timeZone={issue.time_zone}
        canChange={issue.lock === null}
      >
        {({ remark, onClose }) => (
          <FormDialog
            title={`${label}: ${issue.issue_number}`}
            endpoint={issuesApi.saveRemark}
            initial={{
              id: issue.id,
              remark_type: type,
              ...remarkValues(remark),
              time_stamp: takesTime ? remark?.time_stamp : undefined,
            }}
            success={remark ? messages.updated : messages.added}
            onClose={onClose}
          >
            {isAction && !remark && <PresetsField presets={issue.preset_actions} />}
            <RemarkFields label={label} photos={remark?.photos} cameraOnly={issue.camera_only} />
            {takesTime && (
              <Field name="time_stamp" label="When" hint={!remark && 'Leave it empty if it is now.'}>
                <MomentInput timeZone={issue.time_zone} />
              </Field>
            )}
          </FormDialog>
        )}
      </RemarksSection>
    );
  });
}
