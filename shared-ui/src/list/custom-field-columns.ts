import type { ColumnKind } from '@precinct/shared-api';
import type { CustomFieldKind } from '@precinct/shared-api/platform';
import type { ListColumn } from './columns/list-columns';

export interface CustomFieldDefinition {
  key: string;
  label: string;
  kind: CustomFieldKind;
  required: boolean;
  choices: string[];
}

export const customColumnKinds: Record<CustomFieldKind, ColumnKind> = {
  Text: 'text',
  Number: 'number',
  Date: 'date',
  'Yes/No': 'boolean',
  Choice: 'choice',
};

export function customFieldColumns(
  fields: readonly CustomFieldDefinition[],
): ListColumn<{ custom_fields: unknown }>[] {
  return fields.map(({ key, label, kind, choices }) => ({
    key: `custom_fields.${key}`,
    width: 130,
    info: { label, kind: customColumnKinds[kind], choices, nullable: true },
  }));
}
