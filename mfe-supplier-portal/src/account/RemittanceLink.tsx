import { supplierAccountApi } from '@precinct/shared-api/suppliers';
import { Icon, useDownload } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';

/** A payment's number, which downloads its remittance advice. */
export function RemittanceLink({
  id,
  number,
  children,
}: {
  id: number;
  number: string;
  children: ReactNode;
}): ReactElement {
  const { run, isRunning } = useDownload(supplierAccountApi.remittance);
  return (
    <Button
      type="link"
      size="small"
      style={{ padding: 0, verticalAlign: 'middle' }}
      icon={<Icon name="download" />}
      aria-label={`Download the remittance advice of ${number}`}
      loading={isRunning}
      onClick={() => void run({ id })}
    >
      {children}
    </Button>
  );
}
