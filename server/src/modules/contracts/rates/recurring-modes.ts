import { recurringModesApi } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  defineList,
  insertRecord,
  isStaff,
  lookUp,
  refuse,
  type Route,
  route,
  type Stored,
  type SystemContext,
} from '../../../platform';

export async function requireMode(
  { db }: SystemContext,
  id: number | null,
): Promise<Stored<'recurring_modes'> | undefined> {
  if (id === null) return undefined;
  const mode = await db.selectFrom('recurring_modes').selectAll().where('id', '=', id).executeTakeFirst();
  return mode ?? refuse('Choose a recurring mode', 'sor_recurring_mode_id');
}

const modeList = defineList(recurringModesApi.list, ({ db }) => db.selectFrom('recurring_modes').selectAll());

export const recurringModeRoutes: Route[] = [
  route(recurringModesApi.list, modeList.page),
  route(recurringModesApi.create, (ctx, input) => {
    if (!isStaff(ctx.actor)) refuse("Only the estate's staff can add a recurring mode");
    return insertRecord(ctx, 'recurring_modes', input);
  }),
  route(recurringModesApi.search, (ctx, input) => {
    const detail = sql<
      string | null
    >`'Every ' || case every when 1 then unit else every || ' ' || unit || 's' end`;
    return lookUp(
      ctx,
      ctx.db.selectFrom('recurring_modes').select(['id', 'name', detail.as('detail')]),
      input,
    );
  }),
];
