import { type ClaimRow, claimsApi } from '@precinct/shared-api/suppliers';
import { formatMonth, type ListColumn, ListScreen } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { NewDocument } from '../documents/NewDocument';
import { ClaimDialog } from './ClaimDialog';
import { useClaimAddresses } from './use-claim-addresses';

const columnsWith = (party: 'supplier_name' | 'contract_name'): ListColumn<ClaimRow>[] => [
  { key: 'claim_number', width: 144 },
  { key: 'status', width: 110 },
  { key: party, width: 180, grow: true },
  { key: 'month', width: 110, render: ({ month }) => formatMonth(month) },
  { key: 'reference', width: 140, grow: true },
  { key: 'claimed_visits', width: 130 },
  { key: 'claimed_amount', width: 120 },
  { key: 'accepted_amount', width: 120 },
];

const FOR_STAFF = columnsWith('supplier_name');
const FOR_SUPPLIERS = columnsWith('contract_name');

export default function ClaimList(): ReactElement {
  const { isSupplier, claim } = useClaimAddresses();
  return (
    <ListScreen
      name={isSupplier ? 'supplier-maintenance-claims' : 'maintenance-claims'}
      list={claimsApi.list}
      export={claimsApi.export}
      columns={isSupplier ? FOR_SUPPLIERS : FOR_STAFF}
      link={claim}
      empty="A supplier claims each month's planned visits here. Those that the estate has verified are paid."
    >
      <NewDocument endpoint={claimsApi.create} label="New claim">
        {(close) => <ClaimDialog onClose={close} />}
      </NewDocument>
    </ListScreen>
  );
}
