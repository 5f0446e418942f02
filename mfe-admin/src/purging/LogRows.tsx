import type { InputOf, OutputOf } from '@precinct/shared-api';
import { type LogTableSummary, purgingApi } from '@precinct/shared-api/platform';
import { useCan, useProfile } from '@precinct/shared-auth';
import {
  DeleteAction,
  DialogButton,
  Facts,
  formatCount,
  formatInstant,
  FormDialog,
  type ListColumn,
  ListScreen,
  messages,
  useListContext,
} from '@precinct/shared-ui';
import { Modal } from 'antd';
import { type ReactElement, type ReactNode, useState } from 'react';

type LogRow = OutputOf<typeof purgingApi.list>['items'][number];

const columns: ListColumn<LogRow>[] = [
  { key: 'at', width: 170 },
  { key: 'summary', width: 300, grow: true },
];

/** Of the whole table, and of what the list's filters leave. */
function PurgeAllActions({ table }: { table: LogTableSummary }): ReactNode {
  const { request, total, endpoint, query } = useListContext();
  const { table_name, title } = table;
  if (!useCan()(purgingApi.purge.access) || table.total === 0) return null;

  const action = (
    label: string,
    count: number,
    which: Partial<InputOf<typeof purgingApi.purge>>,
  ): ReactElement => (
    <DialogButton label={label} icon="delete">
      {(close) => (
        <FormDialog
          title={`Delete ${formatCount(count, endpoint.noun)}?`}
          width={440}
          endpoint={purgingApi.purge}
          initial={{ table_name, ...which }}
          submitLabel={label}
          danger
          success={messages.deleted}
          onClose={close}
        >
          <p>They are removed from {title} for good. This cannot be undone.</p>
        </FormDialog>
      )}
    </DialogButton>
  );
  const hasMatches = Object.keys(request.filter).length > 0 && total > 0 && !query.isPlaceholderData;

  return (
    <>
      {hasMatches && action('Delete all matching', total, { filter: request.filter })}
      {action('Delete all', table.total, { is_delete_all: true })}
    </>
  );
}

export function LogRows({ table }: { table: LogTableSummary }): ReactElement {
  const { table_name, title, note, oldest } = table;
  const { time_zone } = useProfile();
  const [opened, setOpened] = useState<LogRow>();

  return (
    <>
      <p>
        <strong>{title}.</strong>{' '}
        <span className="soft">
          {note.replace(/\.?$/, '.')} {oldest && `The oldest is from ${formatInstant(oldest, time_zone)}.`}
        </span>
      </p>
      <ListScreen
        name="table-purging"
        list={purgingApi.list}
        params={{ table_name }}
        columns={columns}
        onOpen={setOpened}
      >
        <DeleteAction endpoint={purgingApi.purge} confirm="Delete these rows for good?" />
        <PurgeAllActions table={table} />
      </ListScreen>
      {opened && (
        <Modal open title={title} footer={null} onCancel={() => setOpened(undefined)}>
          <Facts
            wide={['What']}
            items={{ When: formatInstant(opened.at, time_zone), What: opened.summary }}
          />
        </Modal>
      )}
    </>
  );
}
