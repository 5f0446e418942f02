import { mappingReportApi, type MappingRow } from '@precinct/shared-api/ledger';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { MappingFix } from './MappingFix';

const columns: ListColumn<MappingRow>[] = [
  { key: 'status', width: 90 },
  { key: 'kind', width: 124 },
  { key: 'name', width: 140, grow: true },
  { key: 'code', width: 146 },
  { key: 'account_name', width: 120, grow: true },
  { key: 'note', width: 230, grow: true },
  { key: 'contract_name', width: 130, grow: true },
  { key: 'fix', width: 96, info: { kind: 'text', label: 'Fix' }, render: (row) => <MappingFix row={row} /> },
];

export default function MappingReportPage(): ReactElement {
  return (
    <Page
      title="Mapping report"
      subtitle="A Gap stops posting or exporting. A Default has no account of its own, and falls back as its note says."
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
