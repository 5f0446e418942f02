import { equals } from '@precinct/shared-api';
import {
  contractStatuses,
  supplierContractsApi,
  type VendorLinking,
  vendorLinkingsApi,
} from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ColumnLayout,
  LinesTable,
  LinkIfAllowed,
  Loaded,
  Page,
  RecordPage,
  Section,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { supplierContractAddress } from '../../addresses';
import { CreditorCodes } from './CreditorCodes';
import { PaymentDetails } from './PaymentDetails';

function SupplierContracts({ link }: { link: VendorLinking }): ReactElement | null {
  const place = { contract_id: link.contract_id, anywhere: true };
  const mayRead = useCan()('supplier_contract_listing:read', place);
  const query = useApi(
    supplierContractsApi.list,
    mayRead ? { filter: { vendor_linking_id: equals(link.id) }, limit: -1 } : null,
  );
  if (!mayRead) return null;
  return (
    <Section title="Supplier contracts">
      <Loaded query={query}>
        {({ items }) => (
          <LinesTable
            lines={items}
            empty="None. The supplier can be given any work on this contract, at the client's prices."
            columns={[
              {
                key: 'code',
                label: 'Code',
                render: (row) => (
                  <LinkIfAllowed
                    access="supplier_contract_info:read"
                    place={place}
                    to={supplierContractAddress(row)}
                  >
                    {row.code}
                  </LinkIfAllowed>
                ),
              },
              { key: 'name', label: 'Name' },
              {
                key: 'status',
                label: 'Status',
                render: (row) => <StatusTag status={row.status} tones={contractStatuses} />,
              },
              { key: 'end_date', label: 'Ends', kind: 'date' },
              { key: 'ordered_total', label: 'Ordered', kind: 'money' },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

export default function VendorLinkPage(): ReactElement {
  return (
    <RecordPage query={useApi(vendorLinkingsApi.get, { id: useRecordId() })}>
      {(link) => (
        <Page title={link.supplier_name}>
          <ColumnLayout>
            <PaymentDetails link={link} />
            <SupplierContracts link={link} />
            <CreditorCodes link={link} />
          </ColumnLayout>
        </Page>
      )}
    </RecordPage>
  );
}
