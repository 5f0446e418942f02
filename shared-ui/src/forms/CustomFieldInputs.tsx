import type { ReactElement } from 'react';
import type { CustomFieldDefinition } from '../list/custom-field-columns';
import { DateInput } from './DateInput';
import { Field } from './Field';
import { YesNoInput } from './YesNoInput';
import { ChoiceInput, DecimalInput } from './inputs';

function controlFor({ kind, choices }: CustomFieldDefinition): ReactElement | undefined {
  return {
    Text: undefined,
    Number: <DecimalInput />,
    Date: <DateInput />,
    'Yes/No': <YesNoInput />,
    Choice: <ChoiceInput choices={choices} allowClear />,
  }[kind];
}

/** For any endpoint whose input has `custom_fields`. */
export function CustomFieldInputs({ fields }: { fields: readonly CustomFieldDefinition[] }): ReactElement {
  return (
    <div className="custom-fields">
      {fields.map((field) => (
        <Field
          key={field.key}
          name={['custom_fields', field.key]}
          label={field.label}
          required={field.required}
        >
          {controlFor(field)}
        </Field>
      ))}
    </div>
  );
}
