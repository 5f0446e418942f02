import type { Meter } from '@precinct/shared-api/meters';
import { type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { meterAddress } from './meter-addresses';
import { MeterFields } from './MeterFields';
import { useUtility } from './use-utility';
import { UtilityImport } from './UtilityImport';

const columns: ListColumn<Meter>[] = [
  { key: 'device_tag', width: 140 },
  { key: 'property_name', width: 150, grow: true },
  { key: 'parent_device_tag', width: 130 },
  { key: 'sub_meter_count', width: 110 },
  { key: 'last_value', width: 120 },
  { key: 'unit_of_measurement', width: 70 },
  { key: 'last_read_at', width: 150 },
  { key: 'contract_name', width: 120, grow: true },
  { key: 'active', width: 80 },
];

export default function MeterListPage(): ReactElement {
  const { utility, usualUnit, meters } = useUtility();
  return (
    <Page key={utility} title={`${utility} meters`}>
      <ResourceList
        name={`${utility.toLowerCase()}-meters`}
        resource={meters}
        columns={columns}
        link={({ id }) => meterAddress(utility, id)}
        empty="Add a meter, or import a CSV file of them."
        newLabel="New meter"
        initial={{ unit_of_measurement: usualUnit, active: true }}
        fields={() => <MeterFields asksContract />}
      >
        <UtilityImport of="meters" />
      </ResourceList>
    </Page>
  );
}
