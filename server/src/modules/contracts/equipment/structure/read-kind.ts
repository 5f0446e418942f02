import { type CustomFieldKind, customFieldKinds } from '@precinct/shared-api/contracts';
import { plainWords, refuse } from '../../../../platform';

const OTHER_WORDS: Record<CustomFieldKind, string[]> = {
  Text: ['String', 'Free text'],
  Number: ['Numeric', 'Integer', 'Decimal'],
  Date: [],
  'Yes/No': ['Boolean', 'Bool', 'Checkbox', 'True/False', 'Y/N'],
  Choice: ['Dropdown', 'Drop-down', 'List', 'Select', 'Picklist'],
};

/** The kind of custom field that another register's word stands for. */
export function readKind(word: string): CustomFieldKind {
  const isNamed = (kind: CustomFieldKind): boolean =>
    [kind, ...OTHER_WORDS[kind]].map(plainWords).includes(plainWords(word));
  return (
    customFieldKinds.find(isNamed) ??
    refuse(`"${word}" is not one of: ${customFieldKinds.join(', ')}`, 'kind')
  );
}
