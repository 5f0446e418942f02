import { type ChecklistGroup, checklistGroupsApi } from '@precinct/shared-api/contracts';
import { fieldsOf, FormDialog, messages } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const Field = fieldsOf(checklistGroupsApi.create);

interface GroupDialogProps {
  checklist_template_id: number;
  /** Left out, the dialog adds one. */
  group?: ChecklistGroup;
  onClose: () => void;
}

export function GroupDialog({ checklist_template_id, group, onClose }: GroupDialogProps): ReactElement {
  return (
    <FormDialog
      title={group ? 'Rename group' : 'New group'}
      width={440}
      endpoint={group ? checklistGroupsApi.update : checklistGroupsApi.create}
      initial={{ ...group, checklist_template_id, sequence: null }}
      success={group ? messages.updated : messages.added}
      onClose={onClose}
    >
      <Field name="name" label="Name" required />
    </FormDialog>
  );
}
