import { mappingReportApi, type MappingRow } from '@precinct/shared-api/ledger';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { MappingFix } from './MappingFix';

const columns: ListColumn<MappingRow>[] = [
  { key: 'status', width: 90 },
  { key: 'kind', width: 124 },
  { key: 'name', width: 170, grow: true },
  { key: 'code', width: 146 },
  { key: 'account_name', width: 130, grow: true },
  { key: 'note', width: 170, grow: true },
  { key: 'contract_name', width: 130, grow: true },
  { key: 'fix', width: 104, info: { kind: 'text', label: 'Fix' }, render: (row) => <MappingFix row={row} /> },
];

export default function MappingReportPage(): ReactElement {
  return (
    <Page
      title="Mapping report"
      subtitle="With a Gap, posting or exporting is refused. A Default goes to another's account."
    >
      <ListScreen
        name="mapping-report"
        list={mappingReportApi.list}
        export={mappingReportApi.export}
        columns={columns}
      />
    </Page>
  );
}
