import { type CustomField, customFieldKinds, customFieldsApi } from '@precinct/shared-api/contracts';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  type ListColumn,
  ResourceList,
  WordsInput,
} from '@precinct/shared-ui';
import { Alert, Form } from 'antd';
import { type ReactElement, useMemo } from 'react';
import type { TypeParams } from './type-params';

const Field = fieldsOf(customFieldsApi.create);

function CustomFieldFields({ inheritedFrom }: { inheritedFrom?: string }): ReactElement {
  const kind = Form.useWatch<string>('kind', Form.useFormInstance());
  return (
    <>
      {inheritedFrom && (
        <Alert
          showIcon
          type="info"
          style={{ marginBottom: 14 }}
          title={`This field belongs to ${inheritedFrom}. A change holds for all the types beneath it.`}
        />
      )}
      <FieldRow>
        <Field name="label" label="Label" required />
        <Field name="kind" label="Kind" required>
          <ChoiceInput choices={customFieldKinds} />
        </Field>
      </FieldRow>
      {kind === 'Choice' && (
        <Field name="choices" label="Choices" required>
          <WordsInput />
        </Field>
      )}
      <Field name="required" label="Each asset must have a value" checkbox />
    </>
  );
}

export function CustomFieldList({ params }: { params: TypeParams }): ReactElement {
  const { equipment_group_id } = params;
  const columns = useMemo(
    (): ListColumn<CustomField>[] => [
      { key: 'label', width: 200, grow: true },
      { key: 'kind', width: 110 },
      { key: 'required', width: 100 },
      {
        key: 'equipment_group',
        width: 220,
        grow: true,
        render: (row) =>
          row.equipment_group_id === equipment_group_id ? (
            'This type'
          ) : (
            <span className="soft">Inherited from {row.equipment_group}</span>
          ),
      },
    ],
    [equipment_group_id],
  );
  return (
    <ResourceList
      embedded
      name="custom-fields-of-type"
      resource={customFieldsApi}
      params={params}
      columns={columns}
      newLabel="New field"
      empty="Add what is worth recording about this type, such as its capacity."
      initial={{ equipment_group_id, kind: 'Text' }}
      fields={(row) => (
        <CustomFieldFields
          inheritedFrom={row?.equipment_group_id === equipment_group_id ? undefined : row?.equipment_group}
        />
      )}
    />
  );
}
