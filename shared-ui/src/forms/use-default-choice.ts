import type { FormInstance } from 'antd';
import { useEffect } from 'react';

/** Keeps a field at one of the choices that the server offers, which may change with the form's other fields. */
export function useDefaultChoice(
  form: FormInstance,
  name: string,
  offered: { names: readonly string[]; default_name: string } | undefined,
): void {
  useEffect(() => {
    if (offered && !offered.names.includes(form.getFieldValue(name) as string))
      form.setFieldValue(name, offered.default_name);
  }, [form, name, offered]);
}
