import './forms.css';
import type { Endpoint, InputOf } from '@precinct/shared-api';
import { Checkbox, Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface FieldProps<Name extends string> {
  name: Name | [Name, ...(string | number)[]];
  label: string;
  /** True, or the message to show when it is missing. */
  required?: boolean | string;
  hint?: ReactNode;
  checkbox?: boolean;
  /** The control, which is given `value` and `onChange`. Without one, a text input. */
  children?: ReactElement;
}

export function Field({ name, label, required, hint, checkbox, children }: FieldProps<string>): ReactElement {
  if (checkbox) {
    return (
      <Form.Item name={name} valuePropName="checked" extra={hint}>
        <Checkbox>{label}</Checkbox>
      </Form.Item>
    );
  }
  // The rule is there either way, because validating is what clears an error that the server put on the field.
  const message = typeof required === 'string' ? required : 'Required';
  const validator = (_: unknown, value: unknown): Promise<void> =>
    required && isBlank(value) ? Promise.reject(new Error(message)) : Promise.resolve();
  return (
    <Form.Item name={name} label={label} extra={hint} required={Boolean(required)} rules={[{ validator }]}>
      {children ?? <Input autoComplete="off" />}
    </Form.Item>
  );
}

function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

/** A labelled field bound to an endpoint's input, so that a wrong name does not compile. */
export function fieldsOf<E extends Endpoint>(
  _endpoint: E,
): (props: FieldProps<keyof InputOf<E> & string>) => ReactElement {
  return Field;
}

/** Fields side by side. */
export function FieldRow({ children }: { children: ReactNode }): ReactElement {
  return <div className="field-row">{children}</div>;
}
