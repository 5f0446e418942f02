import { referencesApi, type ReferenceList } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import type { SystemContext } from '../context';
import { refuse } from '../errors';
import { type Route, route } from '../http/route';
import { lookUp } from '../lists/look-up';

/** The name of an active value of this list. */
export async function referenceName(
  { db }: SystemContext,
  list: ReferenceList,
  id: number,
  field: string,
): Promise<string> {
  const value = await db
    .selectFrom('reference_values')
    .select('name')
    .where('id', '=', id)
    .where('list', '=', list)
    .where('active', '=', true)
    .executeTakeFirst();
  return value?.name ?? refuse('Choose one of the values that are offered', field);
}

export const referenceRoutes: Route[] = [
  route(referencesApi.search, (ctx, input) => {
    const values = ctx.db
      .selectFrom('reference_values')
      .select(['id', 'name', sql<string | null>`null::text`.as('detail')])
      .where('list', '=', input.list)
      .$if(input.id === undefined, (query) => query.where('active', '=', true));
    return lookUp(ctx, values, input);
  }),
];
