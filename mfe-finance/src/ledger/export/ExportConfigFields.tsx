import {
  delimiters,
  exportDateFormats,
  navisionFileNamesApi,
  navisionSettingsApi,
  type NavisionVersion,
  navisionVersionNames,
  navisionVersions,
} from '@precinct/shared-api/ledger';
import { useApi } from '@precinct/shared-auth';
import { ChoiceInput, FieldRow, fieldsOf } from '@precinct/shared-ui';
import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { ContractField } from '../../documents/fields/ContractField';

const Field = fieldsOf(navisionSettingsApi.create);

export function ExportConfigFields({ isSaved }: { isSaved: boolean }): ReactElement {
  const { data: names } = useApi(navisionFileNamesApi.list, {});
  const target = Form.useWatch<NavisionVersion | undefined>('target', Form.useFormInstance());
  return (
    <>
      <ContractField name="contract_id" permission="navision_file_config:create" isFixed={isSaved} />
      <FieldRow>
        <Field name="file_name_id" label="File name" required>
          <Select
            options={names?.items.map(({ id, name }) => ({ value: id, label: name }))}
            notFoundContent="Add a file name first"
          />
        </Field>
        <Field
          name="target"
          label="Accounting system"
          required
          hint={target && `Descriptions are cut to ${navisionVersions[target].description} characters.`}
        >
          <ChoiceInput choices={navisionVersionNames} />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="journal_template" label="Journal template" required />
        <Field name="journal_batch" label="Journal batch" required />
        <Field name="dimension_code" label="Dimension 1" hint="The second is the FM code." />
      </FieldRow>
      <FieldRow>
        <Field name="delimiter" label="Separator" required>
          <ChoiceInput choices={delimiters} />
        </Field>
        <Field name="date_format" label="Dates" required>
          <ChoiceInput choices={exportDateFormats} />
        </Field>
      </FieldRow>
      <Field name="has_header_row" label="Start each file with the column names" checkbox />
    </>
  );
}
