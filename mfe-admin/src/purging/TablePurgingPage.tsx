import { purgingApi } from '@precinct/shared-api/platform';
import { useApi } from '@precinct/shared-auth';
import { Loaded, Page } from '@precinct/shared-ui';
import { Alert } from 'antd';
import { type ReactElement, useState } from 'react';
import { SideList } from '../side-list/SideList';
import { LogRows } from './LogRows';

export default function TablePurgingPage(): ReactElement {
  const query = useApi(purgingApi.tables, {}, { quiet: true });
  const [chosen, setChosen] = useState<string>();

  return (
    <Page
      title="Table purging"
      subtitle="Delete old rows of the logs, for good. Finance and audit records are never purged, and each purge is audited."
    >
      {query.error?.status === 422 ? (
        <Alert role="status" type="info" showIcon title={`${query.error.message}.`} />
      ) : (
        <Loaded query={query}>
          {(tables) => {
            const table = tables.find(({ table_name }) => table_name === chosen) ?? tables[0];
            return (
              <SideList
                label="Log tables"
                items={tables.map(({ table_name, title, total }) => ({
                  key: table_name,
                  title,
                  count: total,
                }))}
                current={table?.table_name}
                onChoose={setChosen}
              >
                {table && <LogRows key={table.table_name} table={table} />}
              </SideList>
            );
          }}
        </Loaded>
      )}
    </Page>
  );
}
