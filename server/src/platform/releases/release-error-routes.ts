import { releasesApi, reportReleaseError } from '@precinct/shared-api/platform';
import { sql } from 'kysely';
import { countAttempt } from '../auth/throttle';
import { hashToken } from '../auth/tokens';
import { notFound } from '../errors';
import { OWN_TRANSACTIONS, type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';
import { findRelease } from './store-release';

const KINDS_KEPT = 200;

const errors = defineList(releasesApi.errors, ({ db }, { remote }) =>
  db
    .selectFrom('release_errors as error')
    .innerJoin('releases', 'releases.id', 'error.release_id')
    .innerJoin('users', 'users.id', 'error.last_user_id')
    .selectAll('error')
    .select(['releases.remote', 'releases.version', 'users.name as last_user_name'])
    .$if(remote !== undefined, (query) => query.where('releases.remote', '=', remote ?? '')),
);

export const releaseErrorRoutes: Route[] = [
  route(releasesApi.errors, errors.page),
  route(
    reportReleaseError,
    async (ctx, { remote, version, ...report }) => {
      const { db, actor, now } = ctx;
      const { id: release_id } = (await findRelease(ctx, remote, version)) ?? notFound('release');
      await countAttempt(ctx, [{ key: `release errors ${actor.id}`, attempts: 60 }]);

      // Equal reports are counted in one row, and past a limit so are all new kinds.
      const kinds = await db
        .selectFrom('release_errors')
        .select('fingerprint')
        .where('release_id', '=', release_id)
        .execute();
      const fingerprintOf = (kind: object): string => hashToken(JSON.stringify(kind));
      const hasRoom =
        kinds.length < KINDS_KEPT || kinds.some(({ fingerprint }) => fingerprint === fingerprintOf(report));
      const kind = hasRoom ? report : { ...report, place: 'Various', message: 'Other errors' };
      const seen = { last_seen_at: now.toISOString(), last_user_id: actor.id };
      await db
        .insertInto('release_errors')
        .values({ ...kind, ...seen, release_id, fingerprint: fingerprintOf(kind) })
        .onConflict((conflict) =>
          conflict
            .columns(['release_id', 'fingerprint'])
            .doUpdateSet({ ...seen, occurrences: sql`release_errors.occurrences + 1` }),
        )
        .execute();
      return { message: 'Reported' };
    },
    OWN_TRANSACTIONS,
  ),
];
