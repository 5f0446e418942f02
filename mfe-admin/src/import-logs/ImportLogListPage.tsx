import { type ImportLog, importLogsApi } from '@precinct/shared-api/platform';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';

const columns: ListColumn<ImportLog>[] = [
  { key: 'file_name', width: 170, grow: true },
  { key: 'kind', width: 96 },
  { key: 'contract_name', width: 160, grow: true },
  { key: 'status', width: 130 },
  { key: 'total', width: 76 },
  { key: 'created', width: 76 },
  { key: 'rejected', width: 86 },
  { key: 'user_name', width: 120 },
  { key: 'created_at', width: 150 },
];

export default function ImportLogListPage(): ReactElement {
  return (
    <Page title="Import logs">
      <ListScreen
        name="import-logs"
        list={importLogsApi.list}
        export={importLogsApi.export}
        columns={columns}
        link={({ id }) => `/settings/import-logs/${id}`}
        empty="Every import is recorded here, also one that is refused."
      />
    </Page>
  );
}
