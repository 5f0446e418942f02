import { type OwnSession, sessionsApi } from '@precinct/shared-api/session';
import { sql } from 'kysely';
import { type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';
import { recordActivity } from './user-activity';

const ownSessions = defineList(sessionsApi.list, ({ db, actor, now }, { current }: { current: number }) =>
  db
    .selectFrom('sessions')
    .select([
      'id',
      'device',
      'ip',
      'created_at',
      'refreshed_at',
      sql<boolean>`id = ${current}`.as('is_current'),
    ])
    .select(
      sql<
        OwnSession['signed_in_with']
      >`case when provider_tokens is null then 'Password' else 'Single sign-on' end`.as('signed_in_with'),
    )
    .where('user_id', '=', actor.id)
    .where('expires_at', '>', now.toISOString()),
);

export const sessionRoutes: Route[] = [
  route(sessionsApi.list, (ctx, input, session) => ownSessions.page(ctx, { ...input, current: session.id })),
  route(sessionsApi.revoke, (ctx, selection, session) =>
    ownSessions.bulk(
      ctx,
      { ...selection, current: session.id },
      {
        async run(rows) {
          for (const { id, device, ip } of rows) {
            await ctx.db.deleteFrom('sessions').where('id', '=', id).execute();
            await recordActivity(ctx, ctx.actor.id, 'end session', { device, ip });
          }
          return { total: rows.length, skipped: [] };
        },
      },
    ),
  ),
];
