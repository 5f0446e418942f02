import type { BulkResult, InputOf } from '@precinct/shared-api';
import { jobActionsApi, jobsApi } from '@precinct/shared-api/jobs';
import { useApi } from '@precinct/shared-auth';
import {
  fieldsOf,
  formatCount,
  FormDialog,
  Loaded,
  messages,
  Picker,
  SkippedRows,
  toast,
} from '@precinct/shared-ui';
import { App } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(jobActionsApi.assign);

interface AssignStaffDialogProps {
  jobs: InputOf<typeof jobActionsApi.contractOf>;
  /** Such as "3 jobs". */
  described: string;
  onClose: () => void;
  onAssigned?: () => void;
}

export function AssignStaffDialog({
  jobs,
  described,
  onClose,
  onAssigned,
}: AssignStaffDialogProps): ReactElement {
  const { modal } = App.useApp();
  const contract = useApi(jobActionsApi.contractOf, jobs, { quiet: true });

  function report({ total, skipped }: BulkResult): void {
    onAssigned?.();
    if (skipped.length === 0) return toast.success(messages.assigned);
    modal.warning({
      title: `${formatCount(total, jobsApi.list.noun)} assigned`,
      content: <SkippedRows skipped={skipped} />,
    });
  }

  return (
    <FormDialog
      title={`Assign to: ${described}`}
      endpoint={jobActionsApi.assign}
      initial={jobs}
      submitLabel="Assign"
      readOnly={!contract.data}
      onClose={onClose}
      onSaved={report}
    >
      <Loaded query={contract}>
        {({ contract_id }) => (
          <Field
            name="staff_in_charge_id"
            label="Person in charge"
            required
            hint="They are told, and take the place of whoever is in charge now."
          >
            <Picker lookup={jobActionsApi.people} params={{ contract_id }} />
          </Field>
        )}
      </Loaded>
    </FormDialog>
  );
}
