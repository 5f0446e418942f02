import {
  checklistEntriesApi,
  type ChecklistEntry,
  type EntryKind,
  entryKinds,
} from '@precinct/shared-api/contracts';
import { DecimalInput, FieldRow, fieldsOf, FormDialog, messages, WordsInput } from '@precinct/shared-ui';
import { Checkbox, Form, Input, Radio } from 'antd';
import type { ReactElement } from 'react';

const Field = fieldsOf(checklistEntriesApi.create);

interface EntryDialogProps {
  checklist_group_id: number;
  /** Left out, the dialog adds one. */
  entry?: ChecklistEntry;
  onClose: () => void;
}

export function EntryDialog({ checklist_group_id, entry, onClose }: EntryDialogProps): ReactElement {
  const [form] = Form.useForm();
  const kind = Form.useWatch<EntryKind | undefined>('kind', form);
  const choices = Form.useWatch<string[] | undefined>('choices', form) ?? [];
  return (
    <FormDialog
      title={entry ? 'Edit entry' : 'New entry'}
      form={form}
      endpoint={entry ? checklistEntriesApi.update : checklistEntriesApi.create}
      initial={{ kind: 'Yes/No', required: true, ...entry, checklist_group_id, sequence: null }}
      toInput={(values) => ({
        ...values,
        failing_choices: values.failing_choices?.filter((choice) => choices.includes(choice)),
        ...(values.kind !== 'Choice' && { choices: [], failing_choices: [] }),
        ...(values.kind !== 'Number' && { min_value: null, max_value: null, unit: null }),
      })}
      success={entry ? messages.updated : messages.added}
      onClose={onClose}
    >
      <Field name="label" label="What to check" required>
        <Input.TextArea autoSize={{ minRows: 1, maxRows: 6 }} />
      </Field>
      <Field name="kind" label="Answer" required>
        <Radio.Group aria-label="Answer" optionType="button" options={[...entryKinds]} />
      </Field>
      {kind === 'Choice' && (
        <Field name="choices" label="Choices" required>
          <WordsInput />
        </Field>
      )}
      {kind === 'Choice' && choices.length > 0 && (
        <Field
          name="failing_choices"
          label="Choices that fail"
          hint="Choosing one lowers the score and raises an issue."
        >
          <Checkbox.Group aria-label="Choices that fail" options={choices} />
        </Field>
      )}
      {kind === 'Number' && (
        <FieldRow>
          <Field name="min_value" label="Lowest that passes">
            <DecimalInput />
          </Field>
          <Field name="max_value" label="Highest that passes">
            <DecimalInput />
          </Field>
          <Field name="unit" label="Unit" />
        </FieldRow>
      )}
      <Field name="hint" label="Guidance" hint="Shown to the technician beneath the entry." />
      <Field name="required" label="It must be answered" checkbox />
    </FormDialog>
  );
}
