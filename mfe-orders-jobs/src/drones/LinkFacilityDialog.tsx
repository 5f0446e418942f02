import { contractLookups } from '@precinct/shared-api/contracts';
import { droneFacilitiesApi, type DroneFacility } from '@precinct/shared-api/drones';
import { fieldsOf, FormDialog, messages, Picker, useDefaultContract } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(droneFacilitiesApi.link);

const WHERE_ALLOWED = { permission: 'drone_inspection:create' };

/** Without a facility, one is made in Garuda. */
export function LinkFacilityDialog({
  facility,
  onClose,
}: {
  facility?: DroneFacility;
  onClose: () => void;
}): ReactElement {
  const [form] = Form.useForm();
  const contract_id = Form.useWatch<number | undefined>('contract_id', form);
  useDefaultContract(form, contractLookups.contracts, WHERE_ALLOWED);

  return (
    <FormDialog
      form={form}
      title={facility ? `Link ${facility.name} to a property` : 'New facility'}
      endpoint={droneFacilitiesApi.link}
      initial={{ id: facility?.id }}
      submitLabel={facility ? 'Link' : 'Make it in Garuda'}
      success={facility ? 'Successfully linked' : messages.added}
      onClose={onClose}
    >
      <Field name="contract_id" label="Contract" required>
        <Picker
          lookup={contractLookups.contracts}
          params={WHERE_ALLOWED}
          onPick={() => form.setFieldValue('property_id', undefined)}
        />
      </Field>
      <Field
        name="property_id"
        label="Property"
        required
        hint={
          facility
            ? facility.address && `Garuda has it at ${facility.address}.`
            : "The facility takes the property's name, address and coordinates."
        }
      >
        <Picker lookup={contractLookups.properties} params={contract_id ? { contract_id } : null} />
      </Field>
    </FormDialog>
  );
}
