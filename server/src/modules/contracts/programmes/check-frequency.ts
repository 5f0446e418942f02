import { sql } from 'kysely';
import { refuse, type SystemContext } from '../../../platform';

/** Run after a change to either side: no active programme may recur less often than the standard that it follows. */
export async function checkFrequency(
  { db }: SystemContext,
  changed: { programme: number } | { standard: number },
): Promise<void> {
  const isProgramme = 'programme' in changed;
  const lax = await db
    .selectFrom('programmes')
    .innerJoin('maintenance_standards as standard', 'standard.id', 'programmes.maintenance_standard_id')
    .innerJoin('recurring_modes as least', 'least.id', 'standard.sor_recurring_mode_id')
    .leftJoin('recurring_modes as mode', 'mode.id', 'programmes.sor_recurring_mode_id')
    .select(['standard.code', 'least.name as least'])
    .where(
      isProgramme ? 'programmes.id' : 'standard.id',
      '=',
      isProgramme ? changed.programme : changed.standard,
    )
    .where(sql<boolean>`programmes.active and coalesce(mode.times_a_year, 0) < "least".times_a_year`)
    .execute();
  if (!lax[0]) return;
  const { code, least } = lax[0];
  refuse(
    isProgramme
      ? `${code} asks for ${least} or more often`
      : `Programmes that follow ${code} recur less often than ${least} (${lax.length} in all). Change them first`,
    'sor_recurring_mode_id',
  );
}
