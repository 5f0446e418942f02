import type { Meter } from '@precinct/shared-api/meters';
import { useApi } from '@precinct/shared-auth';
import { formatInstant, LinesTable, Loaded, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { meterAddress } from './meter-addresses';
import { useUtility } from './use-utility';

export function SubMeters({ meter }: { meter: Meter }): ReactElement {
  const { utility, meters } = useUtility();
  return (
    <Section title="Sub-meters">
      <Loaded query={useApi(meters.list, { contract_id: meter.contract_id, parent_id: meter.id, limit: -1 })}>
        {({ items }) => (
          <LinesTable
            lines={items}
            empty="They are in locations that you cannot see."
            columns={[
              {
                key: 'device_tag',
                label: 'Meter',
                render: ({ id, device_tag }) => <Link to={meterAddress(utility, id)}>{device_tag}</Link>,
              },
              { key: 'property_name', label: 'Location' },
              {
                key: 'last_read_at',
                label: 'Last read',
                render: (row) => formatInstant(row.last_read_at, row.time_zone),
              },
              { key: 'last_value', label: 'Last reading', kind: 'number' },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
