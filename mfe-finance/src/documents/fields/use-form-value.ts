import { Form } from 'antd';

/** A value of the form around, even one that has no field because it cannot be changed. */
export function useFormValue<Value = number>(name: string | (string | number)[]): Value | undefined {
  const form = Form.useFormInstance();
  const watched = Form.useWatch<Value | null | undefined>(name, { form, preserve: true });
  return watched ?? undefined;
}

export type ContractKey = 'client_contract_id' | 'contract_id';

/** A lookup's params, which wait for the form's contract. */
export function useFormContract(name: ContractKey = 'client_contract_id'): { contract_id: number } | null {
  const contract_id = useFormValue(name);
  return contract_id ? { contract_id } : null;
}
