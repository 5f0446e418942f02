import { type DefaultColumns, defaultColumnsApi } from '@precinct/shared-api/platform';
import { useCan } from '@precinct/shared-auth';
import {
  DeleteAction,
  fieldsOf,
  formatCount,
  FormDialog,
  type ListColumn,
  ListScreen,
  messages,
  Page,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { ColumnOrderInput } from './ColumnOrderInput';

const Field = fieldsOf(defaultColumnsApi.save);

const columns: ListColumn<DefaultColumns>[] = [
  { key: 'title', width: 200 },
  { key: 'shown', width: 360, grow: true },
  { key: 'table_name', width: 180 },
  { key: 'own_count', width: 170 },
];

function DefaultColumnsDialog({ row, onClose }: { row: DefaultColumns; onClose: () => void }): ReactElement {
  const { table_name, title, settings, labels, own_count } = row;
  const readOnly = !useCan()(defaultColumnsApi.save.access);
  return (
    <FormDialog
      title={`Default columns of ${title}`}
      width={480}
      endpoint={defaultColumnsApi.save}
      initial={{ table_name, title, settings, labels }}
      readOnly={readOnly}
      success={messages.updated}
      onClose={onClose}
    >
      <Field name="title" label="List" required />
      <Field name="settings" label="Columns, in their order">
        <ColumnOrderInput labels={labels} disabled={readOnly} />
      </Field>
      {!readOnly && (
        <Field
          name="replace_own"
          label="Also replace the columns that users chose for themselves"
          hint={`Chosen by ${formatCount(own_count, ['user', 'users'])} so far.`}
          checkbox
        />
      )}
    </FormDialog>
  );
}

export default function DefaultColumnsPage(): ReactElement {
  const [opened, setOpened] = useState<DefaultColumns>();
  return (
    <Page
      title="Default columns"
      subtitle='What a list shows to those who have not chosen their own columns. To add one, open the list and choose Settings, Column Setting, "Save as default for everyone".'
    >
      <ListScreen
        name="default-column-settings"
        list={defaultColumnsApi.list}
        columns={columns}
        onOpen={setOpened}
        empty="Every list has its built-in columns."
      >
        <DeleteAction
          endpoint={defaultColumnsApi.delete}
          confirm="Return these lists to their built-in columns?"
        />
      </ListScreen>
      {opened && <DefaultColumnsDialog row={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
