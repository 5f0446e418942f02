import { type ImportLog, importLogsApi } from '@precinct/shared-api/platform';
import { type ListColumn, ListScreen, Page } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';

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
  const { pathname } = useLocation();
  return (
    <Page title="Import logs">
      <ListScreen
        name="import-logs"
        list={importLogsApi.list}
        export={importLogsApi.export}
        columns={columns}
        link={({ id }) => `${pathname.replace(/\/$/, '')}/${id}`}
        empty="Each import is recorded here. A preview is not."
      />
    </Page>
  );
}
