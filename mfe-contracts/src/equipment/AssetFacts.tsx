import { formatCell } from '@precinct/shared-api';
import type { Equipment } from '@precinct/shared-api/contracts';
import { customColumnKinds, Facts, formatDate, LinkIfAllowed, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { contractTab, propertyAddress } from '../addresses';

export function AssetFacts({ asset }: { asset: Equipment }): ReactElement {
  const { contract_id, served_locations, fields, custom_fields, time_zone } = asset;
  const location = (id: number, name: string): ReactElement => (
    <p key={id}>
      <LinkIfAllowed access="properties:read" place={asset} to={propertyAddress({ id, contract_id })}>
        {name}
      </LinkIfAllowed>
    </p>
  );
  const values = fields.map(
    ({ key, label, kind }) =>
      [label, formatCell(customColumnKinds[kind], custom_fields[key], time_zone)] as const,
  );
  return (
    <>
      <Section title="Details">
        <Facts
          wide={['Location', 'Also serves', 'Description']}
          items={{
            Location: location(asset.property_id, asset.root_path),
            'Also serves':
              served_locations.length > 0 &&
              served_locations.map(({ id, root_path }) => location(id, root_path)),
            Type: (
              <Link to={contractTab(contract_id, `equipment?type=${asset.equipment_group_id}`)}>
                {asset.equipment_group_path}
              </Link>
            ),
            Brand: asset.brand,
            Model: asset.model,
            'Serial no.': asset.serial_number,
            Installed: formatDate(asset.installation_date),
            'Warranty ends': formatDate(asset.warranty_end),
            'Service tags': asset.service_tags.join(', '),
            'Manufacturer tags': asset.manufacturer_tags.join(', '),
            Description: asset.description ?? false,
          }}
        />
      </Section>
      {fields.length > 0 && (
        <Section title="Custom fields">
          <Facts items={Object.fromEntries(values)} />
        </Section>
      )}
    </>
  );
}
