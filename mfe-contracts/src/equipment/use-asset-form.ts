import type { CustomField } from '@precinct/shared-api/contracts';
import { Form, type FormInstance } from 'antd';
import { useCustomFields } from './use-custom-fields';

interface AssetForm {
  form: FormInstance;
  /** Those of the type that is chosen in the form. */
  customFields: CustomField[];
  toInput: <Values extends { custom_fields?: object }>(values: Values) => Values;
}

/** What was typed for another type stays in the form, in case the user goes back to it, but is not sent. */
export function useAssetForm(contract_id: number): AssetForm {
  const [form] = Form.useForm();
  const fields = useCustomFields(contract_id, Form.useWatch<number | undefined>('equipment_group_id', form));
  return {
    form,
    customFields: fields ?? [],
    toInput(values) {
      if (!fields) return values;
      const kept = Object.entries(values.custom_fields ?? {}).filter(([key]) =>
        fields.some((one) => one.key === key),
      );
      return { ...values, custom_fields: Object.fromEntries(kept) };
    },
  };
}
