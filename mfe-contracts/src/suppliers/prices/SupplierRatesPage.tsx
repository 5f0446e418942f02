import { supplierPricesApi, type SupplierRate } from '@precinct/shared-api/contracts';
import { type ListColumn, ListScreen, useRecordId } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { supplierContractTab } from '../../addresses';
import { SupplierContractFrame } from '../SupplierContractFrame';
import { PricesDialog } from './PricesDialog';

const columns: ListColumn<SupplierRate>[] = [
  { key: 'sor_code', width: 110 },
  { key: 'name', width: 240, grow: true },
  { key: 'unit_of_measurement', width: 80 },
  { key: 'client_price', width: 124 },
  { key: 'supplier_price', width: 140 },
  { key: 'effective_date', width: 112 },
  { key: 'next_unit_price', width: 110 },
  { key: 'next_effective_date', width: 134 },
];

export default function SupplierRatesPage(): ReactElement {
  const navigate = useNavigate();
  const { search } = useLocation();
  const id = useRecordId();
  const rateId = useRecordId('sorId');
  const isRateOpen = 'sorId' in useParams();
  // The list's filters and page are in the query, and must outlast the dialog.
  const show = (path: string): void => void navigate({ pathname: supplierContractTab(id, path), search });
  return (
    <SupplierContractFrame>
      {(contract, params) => (
        <>
          <ListScreen
            name="supplier-contract-rates"
            list={supplierPricesApi.rates}
            export={supplierPricesApi.exportRates}
            import={supplierPricesApi.import}
            params={params}
            columns={columns}
            onOpen={(rate) => show(`sor/${rate.id}`)}
            empty="The client's rates appear here when this contract's categories cover them, unless they are kept for another supplier."
          >
            <span className="soft">
              Open a rate to give the supplier its own price. Without one, orders pay the client's.
            </span>
          </ListScreen>
          {isRateOpen && <PricesDialog contract={contract} rateId={rateId} onClose={() => show('sor')} />}
        </>
      )}
    </SupplierContractFrame>
  );
}
