import { supplierAccountApi } from '@precinct/shared-api/suppliers';
import { Icon, useDownload } from '@precinct/shared-ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';

/** Downloads a payment's remittance advice. */
export function RemittanceLink({
  id,
  number,
  children,
}: {
  id: number;
  number: string;
  children: string;
}): ReactElement {
  const { run, isRunning } = useDownload(supplierAccountApi.remittance);
  return (
    <Button
      type="link"
      size="small"
      style={{ padding: 0, verticalAlign: 'middle' }}
      icon={<Icon name="download" />}
      aria-label={`${children}: the remittance advice of ${number}`}
      loading={isRunning}
      onClick={() => void run({ id })}
    >
      {children}
    </Button>
  );
}
