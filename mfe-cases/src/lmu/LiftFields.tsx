import { contractLookups } from '@precinct/shared-api/contracts';
import { defectReportsApi, type LiftOption, lmuLookups } from '@precinct/shared-api/suppliers';
import { useApi, useProfile } from '@precinct/shared-auth';
import { fieldsOf, Picker } from '@precinct/shared-ui';
import { Form, type FormInstance } from 'antd';
import { type ReactElement, useEffect, useRef } from 'react';

const Field = fieldsOf(defectReportsApi.create);

/** The lift that a form has chosen, once it has been read. */
export function useChosenLift(form: FormInstance): LiftOption | undefined {
  const id = Form.useWatch<number | undefined>('equipment_id', { form, preserve: true });
  return useApi(lmuLookups.lifts, id ? { id } : null, { quiet: true }).data?.items[0];
}

/** Which lift, and for staff, which company. `onChange` is for what depends on the contract or the company. */
export function LiftFields({ onChange }: { onChange?: () => void }): ReactElement {
  const form = Form.useFormInstance();
  const { is_supplier } = useProfile().organization;
  const lift = useChosenLift(form);
  const lastContract = useRef<number>(undefined);
  const inContract = lift && !is_supplier ? { contract_id: lift.contract_id } : null;
  const suppliers = useApi(contractLookups.suppliers, inContract).data;
  const onlySupplier = suppliers?.total === 1 ? suppliers.items[0]?.id : undefined;

  useEffect(() => {
    if (onlySupplier) form.setFields([{ name: 'supplier_id', value: onlySupplier, errors: [] }]);
  }, [form, onlySupplier]);

  function followLift(picked?: LiftOption): void {
    const before = lastContract.current;
    lastContract.current = picked?.contract_id;
    if (before === undefined || before === picked?.contract_id) return;
    form.setFieldValue('supplier_id', undefined);
    onChange?.();
  }

  return (
    <>
      <Field
        name="equipment_id"
        label="Lift"
        required
        hint={lift && [lift.towncouncil, lift.location, lift.postal_code].filter(Boolean).join(' · ')}
      >
        <Picker
          lookup={lmuLookups.lifts}
          params={{}}
          placeholder="Lift code, block or postal code"
          empty="None of your contracts has a lift"
          onPick={followLift}
        />
      </Field>
      {!is_supplier && (
        <Field name="supplier_id" label="Lift company" required>
          <Picker
            lookup={contractLookups.suppliers}
            params={inContract}
            placeholder={lift ? undefined : 'Choose the lift first'}
            empty="No supplier is linked to this contract"
            onPick={onChange}
          />
        </Field>
      )}
    </>
  );
}
