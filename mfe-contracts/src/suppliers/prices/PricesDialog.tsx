import { equals } from '@precinct/shared-api';
import { type SupplierContractHeading, supplierPricesApi } from '@precinct/shared-api/contracts';
import { useApi } from '@precinct/shared-auth';
import { Loaded } from '@precinct/shared-ui';
import { Modal } from 'antd';
import type { ReactElement } from 'react';
import { PriceList } from './PriceList';

interface PricesDialogProps {
  contract: SupplierContractHeading;
  rateId: number;
  onClose: () => void;
}

/** It reads the rate itself, because an address can open it from any page of the list. */
export function PricesDialog({ contract, rateId, onClose }: PricesDialogProps): ReactElement {
  const query = useApi(supplierPricesApi.rates, {
    supplier_contract_id: contract.id,
    filter: { id: equals(rateId) },
  });
  const rate = query.data?.items[0];
  return (
    <Modal
      open
      title={rate ? `${rate.sor_code}: ${rate.name}` : "Supplier's prices"}
      width={720}
      footer={null}
      style={{ top: 48 }}
      onCancel={onClose}
    >
      <Loaded query={query}>
        {() =>
          rate ? (
            <PriceList contract={contract} rate={rate} />
          ) : (
            <p role="alert">This supplier contract covers no such rate.</p>
          )
        }
      </Loaded>
    </Modal>
  );
}
