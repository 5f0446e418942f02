import { type Option, wallClock } from '@precinct/shared-api';
import { standInsApi } from '@precinct/shared-api/approvals';
import { type SelectQueryBuilder, sql } from 'kysely';
import {
  type Context,
  defineList,
  deleteRecords,
  insertRecord,
  isStaff,
  lookUp,
  refuse,
  regionalSettings,
  type Route,
  route,
  type Tables,
} from '../../platform';

const standInList = defineList(standInsApi.list, ({ db, actor }) =>
  db
    .selectFrom('approval_stand_ins')
    .innerJoin('users as away', 'away.id', 'user_id')
    .innerJoin('users as stand_in', 'stand_in.id', 'stand_in_id')
    .selectAll('approval_stand_ins')
    .select(['away.name as user_name', 'stand_in.name as stand_in_name'])
    .where(sql<boolean>`(${sql.lit(actor.isSuper)} or ${actor.id} in (user_id, stand_in_id))`),
);

function colleagues({ db, actor }: Context): SelectQueryBuilder<Tables, 'users', Option> {
  const contractIds = isStaff(actor) ? actor.grants.map(({ contractId }) => contractId) : [];
  return db
    .selectFrom('users')
    .select(['id', 'name', 'designation as detail'])
    .where('id', '!=', actor.id)
    .where('active', '=', true)
    .where('kind', 'not in', ['supplier', 'tenant'])
    .where(sql<boolean>`id in (select user_id from user_duties where contract_id = any(${contractIds}))`);
}

export const standInRoutes: Route[] = [
  route(standInsApi.list, standInList.page),
  route(standInsApi.colleagues, (ctx, input) => lookUp(ctx, colleagues(ctx), input)),

  route(standInsApi.create, async (ctx, input) => {
    if (!(await colleagues(ctx).where('id', '=', input.stand_in_id).executeTakeFirst()))
      refuse('Choose a member of staff who works on one of your contracts', 'stand_in_id');
    if (input.end_date < input.start_date) refuse('The period cannot end before it starts', 'end_date');
    if (input.end_date < wallClock(ctx.now, (await regionalSettings.read(ctx)).time_zone).date)
      refuse('This period is over already', 'end_date');
    return standInList.one(
      ctx,
      await insertRecord(ctx, 'approval_stand_ins', { ...input, user_id: ctx.actor.id }),
    );
  }),

  route(standInsApi.delete, (ctx, selection) =>
    standInList.bulk(ctx, selection, {
      whyNot: ({ user_id, user_name }) =>
        ctx.actor.isSuper || user_id === ctx.actor.id ? undefined : `Only ${user_name} can end this`,
      run: (rows) => deleteRecords(ctx, 'approval_stand_ins', rows),
    }),
  ),
];
