import { contractLookups } from '@precinct/shared-api/contracts';
import { chartApi } from '@precinct/shared-api/ledger';
import { useApi } from '@precinct/shared-auth';
import { fieldsOf, formatCount, FormDialog, Picker, toast } from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';

const Field = fieldsOf(chartApi.addStarter);

export function StarterAccountsButton({ companyId }: { companyId: number }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const params = { permission: 'chart_of_account:create', company_id: companyId };
  const { data } = useApi(contractLookups.contracts, params);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Add starter accounts</Button>
      {isOpen && (
        <FormDialog
          title="Add starter accounts"
          endpoint={chartApi.addStarter}
          initial={{ contract_id: data?.items[0]?.id }}
          submitLabel="Add accounts"
          onClose={() => setOpen(false)}
          onSaved={({ added }) =>
            toast.success(
              added === 0
                ? 'Every master account was mapped already'
                : `Mapped ${formatCount(added, ['master account', 'master accounts'])}`,
            )
          }
        >
          <Field
            name="contract_id"
            label="Contract"
            required
            hint="Each master account that it has not mapped gets a standard account in this chart, so that its documents can be posted."
          >
            <Picker lookup={contractLookups.contracts} params={params} />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
