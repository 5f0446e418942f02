import type { FileEndpoint, InputOf } from '@precinct/shared-api';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Icon } from '../theme/Icon';
import { useDownload } from './use-download';

/** Downloads a record's PDF. */
export function PrintButton<E extends FileEndpoint>({
  endpoint,
  input,
}: {
  endpoint: E;
  input: InputOf<E>;
}): ReactElement {
  const { run, isRunning } = useDownload(endpoint);
  return (
    <Button icon={<Icon name="print" />} loading={isRunning} onClick={() => void run(input)}>
      Print
    </Button>
  );
}
