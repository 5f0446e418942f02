import type { Meter, MeterReading } from '@precinct/shared-api/meters';
import { useCan } from '@precinct/shared-auth';
import { ImportButton, type ListColumn, ResourceList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useUtility } from '../use-utility';
import { ReadingFields } from './ReadingFields';

const columns: ListColumn<MeterReading>[] = [
  { key: 'timestamp', width: 150 },
  { key: 'value', width: 130 },
  { key: 'consumption', width: 130 },
  { key: 'kind', width: 100 },
  { key: 'recorded_by_name', width: 160 },
  { key: 'remark', width: 160, grow: true },
];

export function MeterReadings({ meter }: { meter: Meter }): ReactElement {
  const { readings, importReadings } = useUtility();
  const mayImport = useCan()(importReadings.run.access, meter);
  const params = { contract_id: meter.contract_id, metering_device_id: meter.id };
  return (
    <Section title="Readings">
      <ResourceList
        embedded
        name="readings-of-meter"
        resource={readings}
        params={params}
        columns={columns}
        empty="Enter the first reading, or import the meter's own export."
        newLabel="New reading"
        initial={{ metering_device_id: meter.id, kind: 'Normal' }}
        fields={(row) => <ReadingFields meter={row ?? meter} />}
      >
        {mayImport && (
          <ImportButton noun={`readings of ${meter.device_tag}`} endpoints={importReadings} params={params} />
        )}
      </ResourceList>
    </Section>
  );
}
