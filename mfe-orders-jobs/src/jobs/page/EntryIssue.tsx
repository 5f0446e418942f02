import type { SheetEntry } from '@precinct/shared-api/checklists';
import { jobChecklistsApi, type JobDetail } from '@precinct/shared-api/jobs';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import { Button, Input } from 'antd';
import { type ReactNode, useState } from 'react';
import { PriorityField } from '../../issues/PriorityField';
import { JobIssue } from './JobIssue';

const Field = fieldsOf(jobChecklistsApi.raiseIssue);

/** An entry has at most one issue: this shows it, or offers to raise it. */
export function EntryIssue({ job, entry }: { job: JobDetail; entry: SheetEntry }): ReactNode {
  const [isRaising, setRaising] = useState(false);
  const issue = job.issues.find(({ entry_id }) => entry_id === entry.id);
  if (issue) return <JobIssue job={job} issue={issue} />;
  if (job.locks.issues !== null) return null;
  return (
    <>
      <Button type="link" size="small" onClick={() => setRaising(true)}>
        Raise issue
      </Button>
      {isRaising && (
        <FormDialog
          title={`Raise issue: ${entry.label}`}
          endpoint={jobChecklistsApi.raiseIssue}
          initial={{ id: entry.id, job_id: job.id }}
          submitLabel="Raise issue"
          success={messages.added}
          onClose={() => setRaising(false)}
        >
          <Field name="description" label="What is wrong" required>
            <Input.TextArea rows={3} />
          </Field>
          <PriorityField of={job} />
        </FormDialog>
      )}
    </>
  );
}
