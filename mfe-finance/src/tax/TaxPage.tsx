import { taxApi, type TaxCode } from '@precinct/shared-api/finance';
import { useApi, useCan } from '@precinct/shared-auth';
import {
  ColumnLayout,
  DialogButton,
  FormDialog,
  LinesTable,
  messages,
  Page,
  RecordPage,
  Section,
  StatusTag,
  useRecordId,
} from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { TaxFields } from './TaxFields';

function TaxView({ tax }: { tax: TaxCode }): ReactElement {
  const edit = (
    <DialogButton label="Edit" icon="edit">
      {(close) => (
        <FormDialog
          title={`Edit ${tax.code}`}
          endpoint={taxApi.update}
          initial={tax}
          success={messages.updated}
          onClose={close}
        >
          <TaxFields tax={tax} />
        </FormDialog>
      )}
    </DialogButton>
  );
  return (
    <Page title={tax.code} subtitle={tax.name} actions={useCan()(taxApi.update.access) && edit}>
      <ColumnLayout narrow>
        <Section title="Versions">
          <LinesTable
            lines={tax.versions}
            columns={[
              { key: 'effective_date', label: 'In force from', kind: 'date' },
              {
                key: 'id',
                label: 'Status',
                render: ({ effective_date }) => {
                  const since = tax.effective_date ?? '';
                  const status =
                    effective_date === since ? 'In force' : effective_date < since ? 'Past' : 'Future';
                  return <StatusTag status={status} tones={{ 'In force': 'success', Future: 'info' }} />;
                },
              },
              {
                key: 'is_used',
                label: 'Used by documents',
                render: ({ is_used }) => (is_used ? 'Yes' : 'No'),
              },
              { key: 'rate', label: 'Rate (%)', kind: 'number' },
            ]}
          />
        </Section>
      </ColumnLayout>
    </Page>
  );
}

export default function TaxPage(): ReactElement {
  return (
    <RecordPage query={useApi(taxApi.get, { id: useRecordId() })}>
      {(tax) => <TaxView tax={tax} />}
    </RecordPage>
  );
}
