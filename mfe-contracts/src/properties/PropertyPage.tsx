import { contractLookups, propertiesApi, type Property } from '@precinct/shared-api/contracts';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  Facts,
  formatDate,
  formatMoney,
  Icon,
  Page,
  RecordPage,
  Section,
  SplitLayout,
  useRecordId,
} from '@precinct/shared-ui';
import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { propertyAddress } from '../addresses';
import { ContractTrail } from '../trees/ContractTrail';
import { EditPropertyDialog, MovePropertyDialog } from './property-dialogs';
import { PropertyLinks } from './PropertyLinks';
import { PropertyVersionList } from './PropertyVersionList';
import { RoomInventoryList } from './RoomInventoryList';
import { SiteContactList } from './SiteContactList';

function PropertyActions({ property }: { property: Property }): ReactElement {
  const [dialog, setDialog] = useState<'edit' | 'move'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <Button icon={<Icon name="edit" />} onClick={() => setDialog('edit')}>
        Edit
      </Button>
      <Button icon={<Icon name="move" />} onClick={() => setDialog('move')}>
        Move
      </Button>
      {dialog === 'edit' && <EditPropertyDialog property={property} onClose={close} />}
      {dialog === 'move' && <MovePropertyDialog property={property} onClose={close} />}
    </>
  );
}

function PropertyFacts({ property }: { property: Property }): ReactElement {
  const { contract_id, parent_id, parent_path, latitude, longitude } = property;
  const { street_no, street_name, unit_no, building_name, country, postal_code } = property;
  // A duty on a subtree does not reach the property above its top, and the lookup knows which those are.
  const parent = useApi(contractLookups.properties, parent_id ? { contract_id, id: parent_id } : null).data
    ?.items[0];
  return (
    <Facts
      wide={['Address']}
      items={{
        Address: [street_no, street_name, unit_no && `#${unit_no}`, building_name, country, postal_code]
          .filter(Boolean)
          .join(' '),
        'Part of': parent ? (
          <Link to={propertyAddress({ id: parent.id, contract_id })}>{parent_path}</Link>
        ) : (
          parent_path
        ),
        Type: property.type,
        Code: property.code,
        Coordinates:
          latitude === null || longitude === null ? null : `${latitude.toFixed(5)}, ${longitude.toFixed(5)}`,
        'Configured as': property.configured_as,
        Department: property.department_code,
        'Managed from': formatDate(property.effective_date),
        Lettable: property.lettable ? 'Yes' : 'No',
        'Monthly rent': property.lettable && formatMoney(property.monthly_rent),
        Floors: property.floors ?? false,
        Dwellings: property.dwelling_units ?? false,
        'Year built': property.year_completed ?? false,
      }}
    />
  );
}

export default function PropertyPage(): ReactElement {
  const place = { contract_id: useRecordId(), property_id: useRecordId('propertyId') };
  const { contract_id, property_id } = place;
  const can = useCan();
  return (
    <RecordPage query={useApi(propertiesApi.get, { contract_id, id: property_id })}>
      {(property) => (
        <Page
          title={property.name}
          subtitle={<ContractTrail contract_id={contract_id} tab="properties" label="Properties" />}
          actions={can('properties:update', property) && <PropertyActions property={property} />}
        >
          <SplitLayout aside={<PropertyLinks property={property} />}>
            <Section title="Details">
              <PropertyFacts property={property} />
            </Section>
            <Section title="Versions">
              <PropertyVersionList {...place} />
            </Section>
            <Section title="Room inventory">
              <RoomInventoryList {...place} />
            </Section>
            {can('contact_site:read', property) && (
              <Section title="Site contacts">
                <SiteContactList place={place} />
              </Section>
            )}
          </SplitLayout>
        </Page>
      )}
    </RecordPage>
  );
}
