import { type TenantSite, tenantSitesApi } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { fieldsOf, type ListColumn, Page, Picker, ResourceList } from '@precinct/shared-ui';
import { Input } from 'antd';
import type { ReactElement } from 'react';
import { ContractField, useFormContract } from './ContractField';
import { TenantSiteActions } from './TenantSiteActions';

const Field = fieldsOf(tenantSitesApi.create);

const columns: ListColumn<TenantSite>[] = [
  { key: 'name', width: 190, grow: true },
  { key: 'property_name', width: 190, grow: true },
  { key: 'contract_name', width: 180 },
  { key: 'active', width: 96 },
  { key: 'case_count', width: 96 },
  {
    key: 'actions',
    info: { kind: 'text', label: 'QR code' },
    width: 250,
    render: (site) => <TenantSiteActions site={site} />,
  },
];

function SiteFields(): ReactElement {
  return (
    <>
      <Field
        name="property_id"
        label="Location"
        required
        hint="A tenant can report here, or anywhere within it."
      >
        <Picker lookup={contractLookups.properties} params={useFormContract()} />
      </Field>
      <Field name="name" label="Name" required hint="As the poster and the tenant's page show it." />
      <Field name="welcome" label="Welcome text">
        <Input.TextArea rows={2} />
      </Field>
      <Field
        name="is_listed"
        label="Offer it without the code"
        checkbox
        hint="Anyone who opens the tenants' page can then choose this site."
      />
      <Field name="active" label="Active" checkbox hint="An inactive site takes no reports." />
    </>
  );
}

export default function TenantSitesPage(): ReactElement {
  return (
    <Page
      title="Tenant sites"
      subtitle="Each site has a poster whose QR code lets tenants report a fault without an account."
    >
      <ResourceList
        name="tenant-sites"
        resource={tenantSitesApi}
        columns={columns}
        empty="Add a site, such as a lift lobby, and print its poster."
        initial={{ active: true }}
        fields={(row) => (
          <>
            {!row && <ContractField permission="tenant_site:create" resets={['property_id']} />}
            <SiteFields />
          </>
        )}
      />
    </Page>
  );
}
