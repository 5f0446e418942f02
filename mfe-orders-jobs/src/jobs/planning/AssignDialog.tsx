import { type Assignees, jobActionsApi } from '@precinct/shared-api/jobs';
import { useApi, useCan } from '@precinct/shared-auth';
import { fieldsOf, Loaded, messages } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
import { AssigneeFields } from './AssigneeFields';
import type { ChosenJobs } from './chosen-jobs';
import { JobsDialog } from './JobsDialog';

const Field = fieldsOf(jobActionsApi.assign);

export function AssignDialog({
  current,
  ...jobs
}: ChosenJobs & { current?: Partial<Assignees> }): ReactElement {
  const can = useCan();
  const [form] = Form.useForm();
  const contract = useApi(jobActionsApi.contractOf, jobs.input, { quiet: true });
  const supplierId = Form.useWatch<number | null | undefined>('supplier_id', form) ?? undefined;
  const isOrdered = jobs.input.order_id !== undefined;
  return (
    <JobsDialog
      jobs={jobs}
      form={form}
      label="Assign to"
      submitLabel="Assign"
      endpoint={jobActionsApi.assign}
      initial={current}
      success={messages.assigned}
      readOnly={!contract.data}
    >
      <Loaded query={contract}>
        {({ contract_id }) => (
          <>
            <p className="soft" style={{ marginBottom: 12 }}>
              These take the place of whoever has the work now.{' '}
              {isOrdered ? "The order's supplier cannot change." : 'With all three empty, it is unassigned.'}
            </p>
            <AssigneeFields
              contractId={contract_id}
              locksSupplier={isOrdered}
              onSupplierChange={() => form.setFieldValue('generate_order', false)}
            />
            {supplierId && !isOrdered && can('order:create', { contract_id, anywhere: true }) && (
              <Field name="generate_order" label="Also raise the order" checkbox />
            )}
          </>
        )}
      </Loaded>
    </JobsDialog>
  );
}
