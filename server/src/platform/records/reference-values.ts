import { type ReferenceList, referencesApi } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import type { SystemContext } from '../context';
import { given } from '../db/expressions';
import { refuse } from '../errors';
import { type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';
import { lookUp } from '../lists/look-up';
import { defineResource } from '../resources/define-resource';
import { inInstallation } from '../resources/owners';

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

const references = defineResource(referencesApi, {
  table: 'reference_values',
  list: defineList(referencesApi.list, ({ db }, { list }) =>
    db.selectFrom('reference_values').selectAll().where(given('list', list)),
  ),
  locate: inInstallation,
});

export const referenceRoutes: Route[] = [
  ...references.routes,
  route(referencesApi.search, (ctx, input) => {
    const values = ctx.db
      .selectFrom('reference_values')
      .select(['id', 'name', sql<string | null>`null::text`.as('detail')])
      .where('list', '=', input.list)
      .$if(input.id === undefined, (query) => query.where('active', '=', true));
    return lookUp(ctx, values, input);
  }),
];
