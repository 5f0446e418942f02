import type { VersionStatus } from '@precinct/shared-api/contracts';
import { type RawBuilder, sql } from 'kysely';
import { type SystemContext, todayIn } from '../../platform';

/** Of a row with an `effective_date`, among those that share the given columns. The query joins `contracts`. */
export function versionStatus(
  ctx: SystemContext,
  table: string,
  shared: string[],
): RawBuilder<VersionStatus> {
  const date = sql.ref(`${table}.effective_date`);
  const siblings = shared.map(
    (column) => sql`${sql.ref(`later.${column}`)} = ${sql.ref(`${table}.${column}`)}`,
  );
  return sql<VersionStatus>`case
    when ${date} > ${todayIn(ctx)} then 'Future'
    when exists (
      select from ${sql.table(table)} later where ${sql.join(siblings, sql` and `)}
        and later.effective_date > coalesce(${date}, '-infinity') and later.effective_date <= ${todayIn(ctx)}
    ) then 'Past'
    else 'Active' end`;
}
