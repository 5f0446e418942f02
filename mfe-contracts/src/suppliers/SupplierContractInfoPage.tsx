import { equals } from '@precinct/shared-api';
import {
  contractAttachmentTypes,
  type SupplierContract,
  supplierContractsApi,
} from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  AttachmentsCard,
  Facts,
  formatMoney,
  LinkIfAllowed,
  listAddress,
  Loaded,
  Section,
  SplitLayout,
  useRecordId,
} from '@precinct/shared-ui';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { supplierContractTab } from '../addresses';
import { ContractLink } from '../client-contracts/ContractLink';
import { CountLinks } from '../client-contracts/CountLinks';
import { TermsSection } from '../client-contracts/TermsSection';
import { OutsideTermsWarning } from './OutsideTermsWarning';
import { SupplierContractActions } from './SupplierContractActions';
import { SupplierContractFrame } from './SupplierContractFrame';
import { vendorLinkAddress } from './vendor-links/vendor-link-address';

function Contents({ contract: { id, contract_id, counts } }: { contract: SupplierContract }): ReactElement {
  const tab = (path: string): string => supplierContractTab(id, path);
  return (
    <Section title="On this contract">
      <CountLinks
        contract_id={contract_id}
        items={[
          {
            label: 'Categories',
            to: tab('service-category'),
            access: 'supplier_contract_service_category:read',
            count: counts.service_categories || 'All',
          },
          {
            label: 'Properties',
            to: tab('properties'),
            access: 'supplier_contract_property:read',
            count: counts.properties || 'All',
          },
          { label: 'Own prices', to: tab('sor'), access: 'supplier_contract_sor:read', count: counts.prices },
          {
            label: 'Programmes',
            to: tab('maintenance-program'),
            access: 'supplier_contract_program:read',
            count: counts.programmes,
          },
          {
            label: 'Staff',
            to: tab('supplier-staff'),
            access: 'supplier_contract_staff:read',
            count: counts.staff,
          },
        ]}
      />
    </Section>
  );
}

function Details({ contract }: { contract: SupplierContract }): ReactElement {
  const place = { contract_id: contract.contract_id, anywhere: true };
  const orders = listAddress('/v2/orders/all', { supplier_contract_id: equals(contract.id) });
  return (
    <Section title="Details">
      <Facts
        wide={['Description']}
        items={{
          Code: contract.code,
          Supplier: (
            <LinkIfAllowed
              access="vendor_linking:read"
              place={place}
              to={vendorLinkAddress({ id: contract.vendor_linking_id })}
            >
              {contract.supplier_name}
            </LinkIfAllowed>
          ),
          'Client contract': <ContractLink of={contract} />,
          'Contract sum': formatMoney(contract.contract_sum),
          Ordered: (
            <LinkIfAllowed access="order:read" place={place} to={orders}>
              {formatMoney(contract.ordered_total)}
            </LinkIfAllowed>
          ),
          Description: contract.description,
        }}
      />
    </Section>
  );
}

export default function SupplierContractInfoPage(): ReactElement {
  const query = useApi(supplierContractsApi.get, { id: useRecordId() });
  const can = useCan();
  const mayUpdate = query.data !== undefined && can('supplier_contract_info:update', query.data);
  return (
    <SupplierContractFrame actions={mayUpdate && <SupplierContractActions contract={query.data} />}>
      {() => (
        <Loaded query={query}>
          {(contract) => (
            <SplitLayout
              aside={
                <>
                  <TermsSection
                    contract={contract}
                    endpoint={supplierContractsApi.saveTerms}
                    timeZone={contract.time_zone}
                    canChange={mayUpdate}
                  />
                  <Contents contract={contract} />
                </>
              }
            >
              {contract.status !== 'Active' && (
                <Alert
                  showIcon
                  type="info"
                  title="An order to this supplier needs an Active supplier contract whose term, properties and categories cover it."
                />
              )}
              <OutsideTermsWarning contract={contract} />
              <Details contract={contract} />
              <AttachmentsCard
                ownerType="supplier_contracts"
                ownerId={contract.id}
                types={contractAttachmentTypes}
                canChange={mayUpdate}
              />
            </SplitLayout>
          )}
        </Loaded>
      )}
    </SupplierContractFrame>
  );
}
