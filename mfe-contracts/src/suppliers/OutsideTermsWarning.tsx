import type { SupplierContract } from '@precinct/shared-api/contracts';
import { Alert } from 'antd';
import type { ReactElement } from 'react';

interface OutsideTermsWarningProps {
  contract: Pick<SupplierContract, 'contract_name' | 'overlaps_client_terms'>;
}

export function OutsideTermsWarning({ contract }: OutsideTermsWarningProps): ReactElement | null {
  if (contract.overlaps_client_terms) return null;
  return (
    <Alert
      showIcon
      type="warning"
      title={`Its terms lie wholly outside those of the client contract, ${contract.contract_name}. Check the dates of both.`}
    />
  );
}
