import { sql } from 'kysely';
import { audit, type SystemContext } from '../../../platform';
import { roleFlags } from './permission-matrix';

const labelOf = (key: string): string => roleFlags.get(key)?.label ?? key;

/** Its audit entry has a line for each flag that changed. */
export async function setPermissions(
  ctx: SystemContext,
  role: { id: number; name: string },
  before: string[],
  after: string[],
): Promise<void> {
  const changed = differing(before, after);
  if (changed.length === 0) return;
  await ctx.db.deleteFrom('role_permissions').where('role_id', '=', role.id).execute();
  await sql`insert into role_permissions select distinct ${role.id}::int, unnest(${after}::text[])`.execute(
    ctx.db,
  );
  const valuesIn = (flags: string[]): Record<string, boolean> =>
    Object.fromEntries(changed.map((key) => [labelOf(key), flags.includes(key)]));
  await audit(ctx, [
    {
      action: 'change permissions',
      table: 'roles',
      id: role.id,
      name: role.name,
      before: valuesIn(before),
      after: valuesIn(after),
    },
  ]);
}

export function differing(before: string[], after: string[]): string[] {
  return [...new Set([...before, ...after])].filter((key) => before.includes(key) !== after.includes(key));
}
