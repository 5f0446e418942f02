import {
  auditApi,
  type AuditEntry,
  type AuditTrail,
  auditTrails,
  recordHistory,
} from '@precinct/shared-api/platform';
import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../access/actor';
import { onEveryContract, whyNotForInstallation } from '../access/installation';
import { type Condition, onWholeContract } from '../access/scope';
import { userActivities } from '../auth/user-activity';
import type { Context } from '../context';
import { type Route, route } from '../http/route';
import { defineList } from '../lists/define-list';
import { changesOf, recordNameOf, recordTypeOf, summaryOf } from './entry-wording';

// Over `audit_entries as entry`.
const ABOUT_USER = sql`case when entry.table_name = 'users' then entry.record_id when entry.owner_table = 'users' then entry.owner_id end`;
const IS_ACTIVITY = sql`entry.action = any(${[...userActivities]})`;
const SPECIAL = sql`(entry.table_name in ('users', 'roles', 'user_duties') or entry.owner_table is not distinct from 'users')`;

const IN_TRAIL: Record<AuditTrail, RawBuilder<unknown>> = {
  general: sql`not ${SPECIAL}`,
  userInfo: sql`((entry.table_name = 'users' and not ${IS_ACTIVITY}) or (entry.owner_table = 'users' and entry.table_name <> 'user_duties'))`,
  userActivities: sql`entry.table_name = 'users' and ${IS_ACTIVITY}`,
  roles: sql`entry.table_name = 'roles'`,
  duties: sql`entry.table_name = 'user_duties'`,
};

/** An entry that belongs to no contract could be about any, so it takes the permission on all of them. */
function readable(actor: Actor, trail: AuditTrail): Condition {
  const permission = auditTrails[trail];
  const onContract = onWholeContract(actor, permission, 'entry.contract_id');
  const ofOwnUsers = sql`${ABOUT_USER} in (select user_id from user_duties where ${onWholeContract(actor, permission, 'user_duties.contract_id')})`;
  const within = {
    general: onContract,
    userInfo: ofOwnUsers,
    userActivities: ofOwnUsers,
    roles: sql.lit(!whyNotForInstallation(actor, permission)),
    duties: onContract,
  }[trail];
  return sql<boolean>`(${IN_TRAIL[trail]} and (${onEveryContract(actor, permission)} or ${within}))`;
}

function entries({ services: { schema } }: Context, condition: Condition): RawBuilder<AuditEntry> {
  return sql<AuditEntry>`(
    select entry.id, entry.at, entry.user_id, entry.table_name, entry.record_id, entry.contract_id,
      coalesce(users.name, token.name || ' (app token)', 'The system') as user_name,
      upper(left(entry.action, 1)) || substr(entry.action, 2) as action,
      contracts.name as contract_name,
      ${recordTypeOf(schema)} as record_type, ${recordNameOf(schema)} as record,
      ${summaryOf(schema)} as summary, ${changesOf(schema)} as changes
    from audit_entries entry
    left join users on users.id = entry.user_id
    left join app_tokens token on token.id = entry.app_token_id
    left join contracts on contracts.id = entry.contract_id
    where ${condition}
  )`;
}

const trails = Object.keys(auditTrails) as AuditTrail[];

const history = defineList(recordHistory, (ctx, { of_table, of_id }) =>
  entries(
    ctx,
    sql<boolean>`((entry.table_name = ${of_table} and entry.record_id = ${of_id}) or (entry.owner_table = ${of_table} and entry.owner_id = ${of_id}))
      and (${sql.join(
        trails.map((trail) => readable(ctx.actor, trail)),
        sql` or `,
      )})`,
  ),
);

export const auditRoutes: Route[] = [
  ...trails.flatMap((trail) => {
    const list = defineList(auditApi[trail].list, (ctx) => entries(ctx, readable(ctx.actor, trail)));
    return [route(auditApi[trail].list, list.page), route(auditApi[trail].export, list.export)];
  }),
  route(recordHistory, history.page),
];
