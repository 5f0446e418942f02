import type { Permission } from '@precinct/shared-api';
import { type PermissionSection, rolesApi } from '@precinct/shared-api/admin';
import { useApi, useCan } from '@precinct/shared-auth';
import type { Control } from '@precinct/shared-ui';
import { Form, Select } from 'antd';
import type { ReactElement } from 'react';

interface Choice {
  value: string;
  label: string;
}

/** Restrictions are no permissions, and a token cannot manage tokens. */
function choicesIn({ modules }: PermissionSection): Choice[] {
  return modules
    .filter(({ key }) => key !== 'app_token')
    .flatMap(({ key, label, actions, allowances }) => [
      ...actions.map((action) => ({ value: `${key}:${action}`, label: `${label}: ${action}` })),
      ...allowances.map((allowance) => ({ value: allowance.key, label: `${label}: ${allowance.label}` })),
    ]);
}

function hasEveryWord(search: string, option?: { label: string }): boolean {
  if (!option || 'options' in option) return false;
  const words = search.toLowerCase().split(/[\s:]+/);
  return words.every((word) => option.label.toLowerCase().includes(word));
}

/** Offers what the user holds on the whole of every contract that the form has chosen. */
export function TokenPermissionsInput(control: Control<string[]>): ReactElement {
  const can = useCan();
  const contractIds = Form.useWatch<number[] | undefined>('contract_ids', Form.useFormInstance()) ?? [];
  const { data = [], isLoading } = useApi(rolesApi.matrix, {});
  const isHeld = ({ value }: Choice): boolean =>
    can(value as Permission) && contractIds.every((contract_id) => can(value as Permission, { contract_id }));
  const groups = data
    .map((section) => ({ label: section.title, options: choicesIn(section).filter(isHeld) }))
    .filter(({ options }) => options.length > 0);

  return (
    <Select
      {...control}
      mode="multiple"
      loading={isLoading}
      placeholder="Type to search"
      showSearch={{ filterOption: hasEveryWord }}
      options={groups}
    />
  );
}
