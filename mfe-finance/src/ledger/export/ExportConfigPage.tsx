import {
  type NavisionFileName,
  navisionFileNamesApi,
  type NavisionSetting,
  navisionSettingsApi,
} from '@precinct/shared-api/ledger';
import { ColumnLayout, fieldsOf, type ListColumn, Page, ResourceList, Section } from '@precinct/shared-ui';
import type { ReactElement } from 'react';
import { ExportConfigFields } from './ExportConfigFields';

const columns: ListColumn<NavisionSetting>[] = [
  { key: 'contract_name', width: 200, grow: true },
  { key: 'file_name', width: 130 },
  { key: 'target', width: 136 },
  { key: 'journal_template', width: 104 },
  { key: 'journal_batch', width: 104 },
  { key: 'dimension_code', width: 114 },
  { key: 'delimiter', width: 100 },
  { key: 'date_format', width: 116 },
];
const nameColumns: ListColumn<NavisionFileName>[] = [{ key: 'name', width: 200, grow: true }];
const NameField = fieldsOf(navisionFileNamesApi.create);

const USUAL = {
  target: 'NAV 2018',
  journal_template: 'GENERAL',
  journal_batch: 'PRECINCT',
  delimiter: 'Comma',
  date_format: 'DD/MM/YYYY',
  has_header_row: true,
} as const;

export default function ExportConfigPage(): ReactElement {
  return (
    <Page title="Export configuration">
      <ColumnLayout>
        <Section
          title="Configurations"
          hint="How a contract's files are written. A contract needs one to export."
        >
          <ResourceList
            embedded
            name="navision-setting"
            resource={navisionSettingsApi}
            columns={columns}
            newLabel="New configuration"
            dialogWidth={640}
            initial={USUAL}
            fields={(row) => <ExportConfigFields isSaved={row !== undefined} />}
          />
        </Section>
        <Section title="File names" hint="How the names of export files start.">
          <ResourceList
            embedded
            name="navision-file-names"
            resource={navisionFileNamesApi}
            columns={nameColumns}
            newLabel="New file name"
            fields={() => (
              <NameField name="name" label="File name" required hint="Letters, digits, - and _" />
            )}
          />
        </Section>
      </ColumnLayout>
    </Page>
  );
}
