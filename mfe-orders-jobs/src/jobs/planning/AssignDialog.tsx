import { teamsApi } from '@precinct/shared-api/admin';
import { contractLookups } from '@precinct/shared-api/contracts';
import { type Assignees, jobActionsApi } from '@precinct/shared-api/jobs';
import { useApi, useCan } from '@precinct/shared-auth';
import { fieldsOf, Loaded, messages, Picker } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';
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
            <Field name="supplier_id" label="Supplier">
              <Picker
                lookup={contractLookups.suppliers}
                params={{ contract_id }}
                allowClear
                disabled={isOrdered}
                empty="No supplier is linked to this contract"
                onPick={() =>
                  form.setFieldsValue({
                    team_in_charge_id: null,
                    staff_in_charge_id: null,
                    generate_order: false,
                  })
                }
              />
            </Field>
            <Field name="team_in_charge_id" label="Team">
              <Picker
                lookup={teamsApi.search}
                params={{ contract_id, assignable: true, supplier_id: supplierId }}
                allowClear
                empty="No team can take this work"
              />
            </Field>
            <Field name="staff_in_charge_id" label="Person in charge">
              <Picker
                lookup={jobActionsApi.people}
                params={{ contract_id, supplier_id: supplierId }}
                allowClear
              />
            </Field>
            {supplierId && !isOrdered && can('order:create', { contract_id, anywhere: true }) && (
              <Field name="generate_order" label="Also raise the order" checkbox />
            )}
          </>
        )}
      </Loaded>
    </JobsDialog>
  );
}
