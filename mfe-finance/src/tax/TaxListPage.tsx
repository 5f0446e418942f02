import { taxApi, type TaxCodeRow } from '@precinct/shared-api/finance';
import { type ListColumn, Page, ResourceList } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { under } from '../addresses';
import { TaxFields } from './TaxFields';

const columns: ListColumn<TaxCodeRow>[] = [
  { key: 'code', width: 130 },
  { key: 'name', width: 260, grow: true },
  { key: 'rate', width: 150 },
  { key: 'effective_date', width: 130 },
  { key: 'version_count', width: 110 },
];

export default function TaxListPage(): ReactElement {
  return (
    <Page title="Tax versioning" subtitle="A line takes the rate that is in force on its document's date.">
      <ResourceList
        name="tax-versioning"
        resource={taxApi}
        columns={columns}
        link={under(useLocation().pathname)}
        initial={{ versions: [{ effective_date: '', rate: '' }] }}
        fields={() => <TaxFields />}
      />
    </Page>
  );
}
