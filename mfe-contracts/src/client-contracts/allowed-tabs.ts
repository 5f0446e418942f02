import type { Permission } from '@precinct/shared-api';
import type { Can } from '@precinct/shared-auth';
import type { Page } from '@precinct/shared-ui';
import type { ComponentProps } from 'react';

/** Each tab's subtabs, by the tab's label. */
export type TabTable = Record<string, [label: string, path: string, access: Permission][]>;

/** The tabs that the user may open on a contract. Each leads to the first of its subtabs that they may. */
export function allowedTabs(
  table: TabTable,
  can: Can,
  contract_id: number,
  addressOf: (path: string) => string,
): ComponentProps<typeof Page>['tabs'] {
  return Object.entries(table).flatMap(([label, all]) => {
    const subtabs = all
      .filter(([, , access]) => can(access, { contract_id, anywhere: true }))
      .map(([name, path]) => ({ label: name, to: addressOf(path) }));
    return subtabs[0] ? [{ label, to: subtabs[0].to, subtabs }] : [];
  });
}
