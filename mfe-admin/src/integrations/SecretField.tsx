import { Form, Input } from 'antd';
import type { ReactElement } from 'react';

/** A secret that the server keeps and never sends back. */
export function SecretField({
  name,
  label,
  isStored,
}: {
  name: string;
  label: string;
  isStored: boolean;
}): ReactElement {
  return (
    // The rule lets the next validation clear an error that the server put on the field.
    <Form.Item
      name={name}
      label={label}
      rules={[{ required: false }]}
      extra={isStored && 'One is stored. Leave this blank to keep it.'}
    >
      <Input type="password" autoComplete="new-password" />
    </Form.Item>
  );
}
