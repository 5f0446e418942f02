import { Input } from 'antd';
import { type ReactElement, useState } from 'react';

interface ListInputProps {
  id?: string;
  value?: string[];
  onChange?: (value: string[]) => void;
  placeholder: string;
}

/** Several addresses, typed or pasted with anything between them. */
export function ListInput({ value = [], onChange, ...control }: ListInputProps): ReactElement {
  const [text, setText] = useState(value.join('\n'));
  return (
    <Input.TextArea
      {...control}
      rows={3}
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        onChange?.(target.value.split(/[\s,;]+/).filter(Boolean));
      }}
    />
  );
}
