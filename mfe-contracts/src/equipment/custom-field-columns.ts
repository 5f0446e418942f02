import type { ColumnKind } from '@precinct/shared-api';
import type { CustomField, CustomFieldKind, EquipmentRow } from '@precinct/shared-api/contracts';
import type { ListColumn } from '@precinct/shared-ui';

export const columnKinds: Record<CustomFieldKind, ColumnKind> = {
  Text: 'text',
  Number: 'number',
  Date: 'date',
  'Yes/No': 'boolean',
  Choice: 'choice',
};

export function customFieldColumns(fields: readonly CustomField[]): ListColumn<EquipmentRow>[] {
  return fields.map(({ key, label, kind, choices }) => ({
    key: `custom_fields.${key}`,
    width: 130,
    info: { label, kind: columnKinds[kind], choices, nullable: true },
  }));
}
