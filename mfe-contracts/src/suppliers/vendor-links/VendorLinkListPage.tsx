import { type VendorLinkingRow, vendorLinkingsApi } from '@precinct/shared-api/contracts';
import { type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { CompanyField } from '../../client-contracts/CompanyField';
import { ContractField } from '../../client-contracts/ContractField';
import { CopyAction } from '../../CopyAction';
import { PaymentFields } from './PaymentFields';
import { vendorLinkAddress } from './vendor-link-address';

const columns: ListColumn<VendorLinkingRow>[] = [
  { key: 'supplier_name', width: 200, grow: true },
  { key: 'contract_name', width: 190, grow: true },
  { key: 'creditor_code', width: 130 },
  { key: 'supplier_contracts', width: 160, grow: true },
  { key: 'payment_term_days', width: 180 },
  { key: 'active', width: 110 },
];

export default function VendorLinkListPage(): ReactElement {
  return (
    <Page
      title="Vendor linking"
      subtitle="A link lets a supplier take orders on a client contract, and holds how it is paid there."
    >
      <ResourceList
        name="vendor-linking"
        resource={vendorLinkingsApi}
        columns={columns}
        link={vendorLinkAddress}
        empty="Link a supplier to give it orders at the client's prices. A supplier contract makes its own link."
        newLabel="Link a supplier"
        initial={{ payment_term_days: 30, active: true }}
        fields={() => (
          <>
            <ContractField label="Client contract" permission="vendor_linking:create" />
            <CompanyField kind="supplier" />
            <PaymentFields />
          </>
        )}
      >
        <CopyAction
          endpoint={vendorLinkingsApi.generate}
          initial={{}}
          label="Generate creditor codes"
          submitLabel="Generate"
          icon="tag"
          noun={['creditor code', 'creditor codes']}
        >
          <p className="soft" style={{ marginBottom: 12 }}>
            Each supplier without a code gets the one that it already has in the same client's books, or else
            the next free one.
          </p>
          <ContractField label="Client contract" permission="vendor_linking:create" />
        </CopyAction>
      </ResourceList>
    </Page>
  );
}
