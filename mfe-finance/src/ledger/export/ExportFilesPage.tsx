import { navisionApi, type NavisionFile } from '@precinct/shared-api/ledger';
import {
  BulkAction,
  DateInput,
  DeleteAction,
  fieldsOf,
  FormDialog,
  type ListColumn,
  ListScreen,
  messages,
  NewAction,
  Page,
} from '@precinct/shared-ui';
import { type ReactElement, useState } from 'react';
import { ContractField } from '../../documents/fields/ContractField';
import { FileButtons } from './FileButtons';
import { PairedSelection } from './PairedSelection';
import { reportExports } from './report-exports';

const columns: ListColumn<NavisionFile>[] = [
  { key: 'file_name', width: 350, grow: true },
  { key: 'status', width: 94 },
  { key: 'contract_name', width: 100, grow: true },
  { key: 'row_count', width: 64 },
  { key: 'total', width: 110 },
  { key: 'created_at', width: 154 },
  {
    key: 'download',
    width: 206,
    info: { kind: 'text', label: 'Open' },
    render: (file) => <FileButtons file={file} />,
  },
];

const Field = fieldsOf(navisionApi.create);

export default function ExportFilesPage(): ReactElement {
  const [isMaking, setMaking] = useState(false);
  return (
    <Page
      title="Accounting export"
      subtitle="Each export is a pair of files. Mark it Posted once the accounting system has accepted it."
    >
      <ListScreen
        name="finance-navision-file-listing"
        list={navisionApi.list}
        columns={columns}
        empty="Make one from a contract's Pending journals."
      >
        <PairedSelection />
        <NewAction endpoint={navisionApi.create} label="New export" onClick={() => setMaking(true)} />
        <BulkAction
          endpoint={navisionApi.markPosted}
          label="Mark Posted"
          icon="check"
          confirm="Has the accounting system accepted these? Their journals can then never change."
          success={messages.updated}
        />
        <DeleteAction endpoint={navisionApi.delete} />
      </ListScreen>
      {isMaking && (
        <FormDialog
          title="New export"
          endpoint={navisionApi.create}
          submitLabel="Make files"
          onClose={() => setMaking(false)}
          onSaved={reportExports}
        >
          <ContractField name="contract_id" permission="navision_file_listing:create" />
          <Field
            name="through"
            label="Dated up to"
            hint="Left empty, every Pending journal that is in no export."
          >
            <DateInput />
          </Field>
        </FormDialog>
      )}
    </Page>
  );
}
