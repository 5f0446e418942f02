import { FileInput, messages } from '@precinct/shared-ui';
import { Form } from 'antd';
import type { ReactElement } from 'react';

/** The form's one `file`. */
export function BankFileField({ label, extension }: { label: string; extension: string }): ReactElement {
  return (
    <Form.Item
      name="file"
      label={label}
      rules={[{ required: true, message: messages.attachment.noFile }]}
      getValueProps={(file?: File) => ({ value: file ? [file] : [] })}
      normalize={([file]: File[]) => file}
    >
      <FileInput
        accept={{
          extensions: [extension],
          otherwise: `File format is incorrect. Please select a .${extension} file!`,
        }}
      />
    </Form.Item>
  );
}
