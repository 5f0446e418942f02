import type { FileLink } from '@precinct/shared-api/platform';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { Icon } from '../theme/Icon';

/** Files that are part of their record, each opening in a new tab. */
export function FileLinks({ label, files }: { label: string; files: FileLink[] }): ReactNode {
  if (files.length === 0) return null;
  return (
    <Flex wrap gap="4px 16px" role="group" aria-label={label}>
      {files.map(({ id, file_name, file_size, url }) => (
        <a key={id} href={url} target="_blank" rel="noreferrer">
          <Icon name="attach" /> {file_name} ({Math.ceil(file_size / 1024)} KB)
        </a>
      ))}
    </Flex>
  );
}
