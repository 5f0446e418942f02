import { jobActionsApi } from '@precinct/shared-api/jobs';
import { fieldsOf, messages, Picker } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import type { ChosenJobs } from './chosen-jobs';
import { JobsDialog } from './JobsDialog';

const Field = fieldsOf(jobActionsApi.addToOrder);

export function AddToOrderDialog(jobs: ChosenJobs): ReactElement {
  return (
    <JobsDialog
      jobs={jobs}
      label="Update WO Number"
      submitLabel="Add to the order"
      endpoint={jobActionsApi.addToOrder}
      success={messages.updated}
    >
      <Field
        name="work_order_id"
        label="Preventive order"
        required
        hint="Each job becomes a line of it. On an issued order that is a variation, which may need approval."
      >
        <Picker
          lookup={jobActionsApi.openOrders}
          params={{}}
          empty="No preventive order can take more jobs"
        />
      </Field>
    </JobsDialog>
  );
}
