import { contractLookups } from '@precinct/shared-api/contracts';
import {
  partLocationsApi,
  type PartReplacement,
  type ReplacedPart,
  replacedPartsApi,
} from '@precinct/shared-api/lifts';
import { useApi } from '@precinct/shared-auth';
import {
  DateInput,
  DecimalInput,
  FieldRow,
  fieldsOf,
  formatDate,
  formatMoney,
  FormDialog,
  messages,
  Picker,
} from '@precinct/shared-ui';
import { Alert, Form } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(replacedPartsApi.create);

function PartFields({ record }: { record: PartReplacement }): ReactElement {
  const { contract_id, equipment_id, supplier_id, replacement_date: date } = record;
  const form = Form.useFormInstance();
  const sor_item_id = Form.useWatch<number | null>('sor_item_id', form);
  const part_location_id = Form.useWatch<number | null>('part_location_id', form) ?? undefined;
  const rates = { contract_id, supplier_id, date };
  const rate = useApi(contractLookups.rates, sor_item_id ? { ...rates, id: sor_item_id } : null).data
    ?.items[0];
  const warranty = useApi(
    replacedPartsApi.checkWarranty,
    sor_item_id ? { equipment_id, sor_item_id, part_location_id, date } : null,
  ).data?.warranty;
  const usualPrice = warranty ? 'nothing' : rate && `the rate's ${formatMoney(rate.unit_price)}`;
  return (
    <>
      <Field name="sor_item_id" label="Part" required>
        <Picker
          lookup={contractLookups.rates}
          params={rates}
          placeholder="Code or name of the rate"
          empty="The supplier has no rate on this date"
          onPick={() => form.setFieldsValue({ unit_price: null, warranty_end: null })}
        />
      </Field>
      <FieldRow>
        <Field name="part_location_id" label="Part location">
          <Picker
            allowClear
            lookup={partLocationsApi.search}
            params={{ contract_id }}
            empty="This contract has no part locations"
            onPick={() => form.setFieldValue('unit_price', null)}
          />
        </Field>
        <Field name="quantity" label="Quantity" required>
          <DecimalInput />
        </Field>
      </FieldRow>
      {warranty && (
        <Alert
          showIcon
          type="warning"
          style={{ marginBottom: 14 }}
          title={`This part is under warranty until ${formatDate(warranty.warranty_end)}. ${warranty.supplier_name} fitted it on ${formatDate(warranty.replacement_date)} (${warranty.replacement_number}).`}
        />
      )}
      <FieldRow>
        <Field
          name="unit_price"
          label="Unit price"
          hint={`Left empty, it costs ${usualPrice ?? "the rate's price"}.`}
        >
          <DecimalInput money />
        </Field>
        <Field name="warranty_end" label="Warranty ends" hint="Left empty, it follows the rate's warranty.">
          <DateInput />
        </Field>
      </FieldRow>
    </>
  );
}

interface PartDialogProps {
  record: PartReplacement;
  /** The one to change. */
  part?: ReplacedPart;
  onClose: () => void;
}

export function PartDialog({ record, part, onClose }: PartDialogProps): ReactElement {
  const form = { width: 620, onClose, children: <PartFields record={record} /> };
  return part ? (
    <FormDialog
      {...form}
      title="Edit part"
      endpoint={replacedPartsApi.update}
      initial={part}
      success={messages.updated}
    />
  ) : (
    <FormDialog
      {...form}
      title="Add part"
      endpoint={replacedPartsApi.create}
      initial={{ replacement_id: record.id, quantity: '1' }}
      success={messages.added}
    />
  );
}
