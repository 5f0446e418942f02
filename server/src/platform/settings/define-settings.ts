import type { SystemContext } from '../context';
import { BY_KEY } from '../db/prepared-statements';
import { audit } from '../records/audit';

declare module '../db/tables' {
  interface Tables {
    settings: { name: string; value: string };
  }
}

type Values = Record<string, string | number | boolean | null>;

export interface Settings<Group extends Values> {
  /** With its secrets in the clear. An endpoint's output schema keeps them from the browser. */
  read: (ctx: SystemContext) => Promise<Group>;
  save: (ctx: SystemContext, changes: Partial<Group>) => Promise<Group>;
}

/** A group of installation settings, stored as one row each. Those named as secret are encrypted. */
export function defineSettings<Group extends Values>(
  group: string,
  defaults: Group,
  secretKeys: (keyof Group)[] = [],
): Settings<Group> {
  const nameOf = (key: string): string => `${group}.${key}`;
  /** The audit trail shows that a secret changed, and never what it is. */
  const masked = (values: Group, before = values): Values =>
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => {
        if (!secretKeys.includes(key) || !value) return [key, value];
        return [key, value === before[key] ? '(secret)' : '(new secret)'];
      }),
    );

  async function read({ db, services }: SystemContext): Promise<Group> {
    const rows = await db
      .selectFrom('settings')
      .selectAll()
      .where('name', 'in', Object.keys(defaults).map(nameOf))
      .modifyEnd(BY_KEY)
      .execute();
    const stored = rows.map(({ name, value }) => {
      const key = name.slice(group.length + 1);
      return [key, JSON.parse(secretKeys.includes(key) ? services.secrets.decrypt(value) : value)] as [
        string,
        unknown,
      ];
    });
    return { ...defaults, ...Object.fromEntries(stored) };
  }

  async function save(ctx: SystemContext, changes: Partial<Group>): Promise<Group> {
    const before = await read(ctx);
    const rows = Object.entries(changes).map(([key, value]) => ({
      name: nameOf(key),
      value: secretKeys.includes(key)
        ? ctx.services.secrets.encrypt(JSON.stringify(value))
        : JSON.stringify(value),
    }));
    await ctx.db
      .insertInto('settings')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
      )
      .execute();
    const after = { ...before, ...changes };
    await audit(ctx, [
      {
        action: `update ${group} settings`,
        table: 'settings',
        before: masked(before),
        after: masked(after, before),
      },
    ]);
    return after;
  }

  return { read, save };
}
