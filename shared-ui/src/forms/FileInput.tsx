import './forms.css';
import { limits, maxBytesOf } from '@precinct/shared-api';
import { attachmentExtensions, extensionOf } from '@precinct/shared-api/platform';
import { Button } from 'antd';
import type { ChangeEvent, ReactElement } from 'react';
import { messages } from '../messages';
import { Icon } from '../theme/Icon';
import { toast } from '../theme/toast';

interface FileInputProps {
  id?: string;
  'aria-label'?: string;
  value?: File[];
  onChange?: (files: File[]) => void;
  multiple?: boolean;
  /** A phone then opens its camera, and not its gallery. */
  cameraOnly?: boolean;
  /** The default is what an attachment may be. */
  accept?: { extensions: readonly string[]; otherwise: string };
}

const ATTACHMENT = { extensions: attachmentExtensions, otherwise: messages.attachment.wrongFormat };

function whyRefused(files: File[], accept: NonNullable<FileInputProps['accept']>): string | undefined {
  if (files.some(({ name }) => !accept.extensions.includes(extensionOf(name)))) return accept.otherwise;
  if (files.length > limits.filesPerUpload) return `Choose at most ${limits.filesPerUpload} files at once`;
  const large = files.find(({ name, size }) => size > maxBytesOf(name));
  return large && `${large.name} is larger than ${maxBytesOf(large.name) / 2 ** 20} MB`;
}

export function FileInput({
  value = [],
  onChange,
  multiple,
  cameraOnly,
  accept = ATTACHMENT,
  ...control
}: FileInputProps): ReactElement {
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(multiple ? value : []), ...(target.files ?? [])];
    target.value = '';
    const reason = whyRefused(files, accept);
    if (reason) toast.warning(reason);
    if (!reason || !multiple) onChange?.(reason ? [] : files);
  }

  return (
    <div className="file-input">
      <div className="file-drop">
        <Icon name="attach" />{' '}
        {multiple ? 'Choose files, or drop them here' : 'Choose a file, or drop it here'}
        <input
          {...control}
          type="file"
          multiple={multiple}
          accept={cameraOnly ? 'image/*' : accept.extensions.map((one) => `.${one}`).join()}
          capture={cameraOnly ? 'environment' : undefined}
          onChange={choose}
        />
      </div>
      <ul>
        {value.map((file, index) => (
          <li key={index}>
            <Icon name="file" /> {file.name}{' '}
            <Button
              type="text"
              size="small"
              aria-label={`Remove ${file.name}`}
              icon={<Icon name="close" />}
              onClick={() => onChange?.(value.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
