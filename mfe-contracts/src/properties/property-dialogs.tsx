import type { Permission } from '@precinct/shared-api';
import { contractLookups, propertiesApi, type Property, propertyTypes } from '@precinct/shared-api/contracts';
import { useCan } from '@precinct/shared-auth';
import {
  ChoiceInput,
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  messages,
  NumberInput,
  Picker,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { PostalCodeWarning } from './PostalCodeWarning';

const Field = fieldsOf(propertiesApi.create);

/** The top of the tree is open only to those whose duty covers the whole contract. */
function ParentField({
  contract_id,
  permission,
}: {
  contract_id: number;
  permission: Permission;
}): ReactElement {
  const mayUseTop = useCan()(permission, { contract_id });
  return (
    <Field name="parent_id" label="Part of" required={!mayUseTop}>
      <Picker
        lookup={contractLookups.properties}
        params={{ contract_id }}
        placeholder={mayUseTop ? 'The top of the tree' : undefined}
        allowClear={mayUseTop}
      />
    </Field>
  );
}

function PropertyFields({ contract_id, id }: { contract_id: number; id?: number }): ReactElement {
  return (
    <>
      <FieldRow>
        <Field name="name" label="Name" required />
        <Field name="type" label="Type" required>
          <ChoiceInput choices={propertyTypes} />
        </Field>
        <Field name="code" label="Code" />
      </FieldRow>
      <FieldRow>
        <Field name="street_no" label="Block" />
        <Field name="street_name" label="Street" />
        <Field name="unit_no" label="Unit" />
      </FieldRow>
      <FieldRow>
        <Field name="building_name" label="Building" />
        <Field name="postal_code" label="Postal code" />
        <Field name="country" label="Country" />
      </FieldRow>
      <PostalCodeWarning contract_id={contract_id} except_id={id} />
      <FieldRow>
        <Field name="floors" label="Floors">
          <NumberInput />
        </Field>
        <Field name="dwelling_units" label="Dwellings">
          <NumberInput />
        </Field>
        <Field name="year_completed" label="Year built">
          <NumberInput />
        </Field>
        <Field name="latitude" label="Latitude">
          <NumberInput />
        </Field>
        <Field name="longitude" label="Longitude">
          <NumberInput />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="effective_date" label="Managed from">
          <DateInput />
        </Field>
        <Field name="monthly_rent" label="Monthly rent">
          <DecimalInput money />
        </Field>
      </FieldRow>
      <Field name="lettable" label="Lettable" checkbox />
    </>
  );
}

export function NewPropertyDialog({
  contract_id,
  parent_id,
  onClose,
}: {
  contract_id: number;
  parent_id?: number;
  onClose: () => void;
}): ReactElement {
  return (
    <FormDialog
      title="New property"
      width={680}
      endpoint={propertiesApi.create}
      initial={{ contract_id, parent_id, type: 'Block' }}
      success={messages.added}
      onClose={onClose}
    >
      <ParentField contract_id={contract_id} permission="properties:create" />
      <PropertyFields contract_id={contract_id} />
    </FormDialog>
  );
}

interface PropertyDialogProps {
  property: Property;
  onClose: () => void;
}

export function EditPropertyDialog({ property, onClose }: PropertyDialogProps): ReactElement {
  return (
    <FormDialog
      title={`Edit ${property.name}`}
      width={680}
      endpoint={propertiesApi.update}
      initial={property}
      success={messages.updated}
      onClose={onClose}
    >
      <PropertyFields contract_id={property.contract_id} id={property.id} />
    </FormDialog>
  );
}

export function MovePropertyDialog({ property, onClose }: PropertyDialogProps): ReactElement {
  const { id, contract_id, parent_id, name } = property;
  return (
    <FormDialog
      title={`Move ${name}`}
      endpoint={propertiesApi.move}
      initial={{ id, contract_id, parent_id }}
      submitLabel="Move"
      success={messages.updated}
      onClose={onClose}
    >
      <p className="soft" style={{ marginBottom: 12 }}>
        Everything beneath it moves too, and is then seen by those whose duty covers its new place.
      </p>
      <ParentField contract_id={contract_id} permission="properties:update" />
    </FormDialog>
  );
}
