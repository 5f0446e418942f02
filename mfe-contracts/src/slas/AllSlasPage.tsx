import { type Sla, slasApi } from '@precinct/shared-api/contracts';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { slaAddress } from '../addresses';
import { slaColumns } from './sla-columns';

const columns: ListColumn<Sla>[] = slaColumns.toSpliced(1, 0, {
  key: 'contract_name',
  width: 170,
  grow: true,
});

export default function AllSlasPage(): ReactElement {
  return (
    <Page title="SLAs">
      <ListScreen
        name="sla-listing"
        list={slasApi.list}
        export={slasApi.export}
        columns={columns}
        link={slaAddress}
        empty="Add them on a client contract's SLA tab."
      />
    </Page>
  );
}
