import type { MeterReading } from '@precinct/shared-api/meters';
import { type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useUtility } from '../use-utility';
import { UtilityImport } from '../UtilityImport';
import { NewReadingFields, ReadingFields } from './ReadingFields';

const columns: ListColumn<MeterReading>[] = [
  { key: 'timestamp', width: 150 },
  { key: 'device_tag', width: 140 },
  { key: 'property_name', width: 180, grow: true },
  { key: 'value', width: 120 },
  { key: 'consumption', width: 124 },
  { key: 'unit_of_measurement', width: 70 },
  { key: 'kind', width: 96 },
  { key: 'remark', width: 140, grow: true },
];

export default function ReadingListPage(): ReactElement {
  const { utility, readings } = useUtility();
  return (
    <Page key={utility} title={`${utility} readings`}>
      <ResourceList
        name={`${utility.toLowerCase()}-readings`}
        resource={readings}
        columns={columns}
        empty="Enter a meter's reading, or import a CSV file of them."
        newLabel="New reading"
        initial={{ kind: 'Normal' }}
        fields={(row) => (row ? <ReadingFields meter={row} /> : <NewReadingFields />)}
      >
        <UtilityImport of="readings" />
      </ResourceList>
    </Page>
  );
}
