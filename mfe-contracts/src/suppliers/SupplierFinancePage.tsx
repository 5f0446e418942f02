import { vendorLinkingsApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { ColumnLayout, Loaded } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { SupplierContractFrame } from './SupplierContractFrame';
import { CreditorCodes } from './vendor-links/CreditorCodes';
import { PaymentDetails } from './vendor-links/PaymentDetails';

function Finance({ id }: { id: number }): ReactElement {
  return (
    <Loaded query={useApi(vendorLinkingsApi.get, { id })}>
      {(link) => (
        <ColumnLayout>
          <PaymentDetails link={link} />
          <CreditorCodes link={link} />
        </ColumnLayout>
      )}
    </Loaded>
  );
}

export default function SupplierFinancePage(): ReactElement {
  return (
    <SupplierContractFrame>
      {({ vendor_linking_id }) => <Finance id={vendor_linking_id} />}
    </SupplierContractFrame>
  );
}
