import type { PermissionSection } from '@precinct/shared-api/admin';

export type MatrixModule = PermissionSection['modules'][number];

export const actionNames = { read: 'View', create: 'Create', update: 'Update', delete: 'Delete' } as const;

export const actionFlags = ({ key, actions }: MatrixModule): string[] =>
  actions.map((action) => `${key}:${action}`);

/** What "select all" ticks. Restrictions take something away, so it leaves them alone. */
export const grantsOf = (module: MatrixModule): string[] => [
  ...actionFlags(module),
  ...module.allowances.map(({ key }) => key),
];

/** The flags that switch together with an action: every action needs View. */
export function withDependents(module: MatrixModule, action: string, isOn: boolean): string[] {
  if (!isOn && action === 'read') return actionFlags(module);
  return [
    `${module.key}:${action}`,
    ...(isOn && module.actions.includes('read') ? [`${module.key}:read`] : []),
  ];
}

/** The sections, with only the modules in whose section, name or flags every word is found. */
export function matching(sections: PermissionSection[], search: string): PermissionSection[] {
  const words = search.toLowerCase().split(/\s+/);
  return sections
    .map(({ title, modules }) => ({
      title,
      modules: modules.filter((module) => {
        const text = [
          title,
          ...[module, ...module.allowances, ...module.restrictions].map(({ label }) => label),
        ]
          .join(' ')
          .toLowerCase();
        return words.every((word) => text.includes(word));
      }),
    }))
    .filter(({ modules }) => modules.length > 0);
}
