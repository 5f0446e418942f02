import { type CaseField, caseFieldsApi, caseLookups, caseSettingsApi } from '@precinct/shared-api/cases';
import { customFieldKinds } from '@precinct/shared-api/contracts';
import { ApiFailure, useAction, useApi } from '@precinct/shared-auth';
import {
  ChoiceInput,
  FieldRow,
  fieldsOf,
  FormDialog,
  Icon,
  ImportButton,
  LinesTable,
  Loaded,
  messages,
  Section,
  toast,
  WordsInput,
} from '@precinct/shared-ui';
import { App, Button, Flex, Form } from 'antd';
import { type ReactElement, useState } from 'react';
import { useMay } from '../trees/use-may';
import type { PartProps } from './PartsPage';

const Field = fieldsOf(caseFieldsApi.save);

function FieldFields(): ReactElement {
  const kind = Form.useWatch<string>('kind', Form.useFormInstance());
  return (
    <>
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
      <Field name="required" label="Staff must fill it in" checkbox hint="Tenants are not asked for it." />
    </>
  );
}

function DeleteField({ field: { id, label } }: { field: CaseField }): ReactElement {
  const { modal } = App.useApp();
  const { run } = useAction(caseFieldsApi.delete);
  const ask = (): void =>
    void modal.confirm({
      title: messages.confirmDelete,
      content: label,
      okText: 'Delete',
      okButtonProps: { danger: true },
      focusable: { autoFocusButton: 'cancel' },
      async onOk() {
        if (!((await run({ id })) instanceof ApiFailure)) toast.success(messages.deleted);
      },
    });
  return (
    <Button
      type="text"
      size="small"
      aria-label={`Delete ${label}`}
      icon={<Icon name="delete" />}
      onClick={ask}
    />
  );
}

export function CaseFields({ contract_id }: PartProps): ReactElement {
  const may = useMay(caseSettingsApi, contract_id);
  const query = useApi(caseLookups.fields, { contract_id });
  const [edited, setEdited] = useState<Partial<CaseField>>();

  const actions = may('update') && (
    <Flex gap={8}>
      <ImportButton endpoints={caseFieldsApi.import} params={{ contract_id }} noun="custom fields" />
      <Button type="primary" icon={<Icon name="add" />} onClick={() => setEdited({ kind: 'Text' })}>
        New field
      </Button>
    </Flex>
  );

  const tools = (field: CaseField): ReactElement => (
    <>
      {may('update') && (
        <Button
          type="text"
          size="small"
          aria-label={`Edit ${field.label}`}
          icon={<Icon name="edit" />}
          onClick={() => setEdited(field)}
        />
      )}
      {may('delete') && <DeleteField field={field} />}
    </>
  );

  return (
    <Section
      title="Custom fields"
      hint="What this contract records about a case, besides the usual."
      actions={actions}
    >
      <Loaded query={query}>
        {({ items }) => (
          <LinesTable
            lines={items}
            empty="There are none yet."
            columns={[
              { key: 'label', label: 'Field' },
              { key: 'kind', label: 'Kind', width: 120 },
              {
                key: 'required',
                label: 'Required',
                width: 120,
                render: ({ required }) => (required ? 'Yes' : 'No'),
              },
              { key: 'choices', label: 'Choices', render: ({ choices }) => choices.join(', ') },
              { key: 'id', label: 'Actions', width: 90, render: tools },
            ]}
          />
        )}
      </Loaded>
      {edited && (
        <FormDialog
          title={edited.id ? 'Edit field' : 'New field'}
          endpoint={caseFieldsApi.save}
          initial={{ ...edited, contract_id }}
          success={edited.id ? messages.updated : messages.added}
          onClose={() => setEdited(undefined)}
        >
          <FieldFields />
        </FormDialog>
      )}
    </Section>
  );
}
