import { Form } from 'antd';

/** The params of the pickers that depend on the form's contract. Null until it is chosen. */
export function useFormContract(): { contract_id: number } | null {
  const form = Form.useFormInstance();
  const contract_id = Form.useWatch<number | undefined>('contract_id', { form, preserve: true });
  return contract_id ? { contract_id } : null;
}
