import type { BulkResult } from '@precinct/shared-api';
import {
  approvalDocuments,
  approvalsApi,
  type AwaitingApproval,
  awaitingApi,
} from '@precinct/shared-api/approvals';
import { type Expression, sql } from 'kysely';
import {
  atProperty,
  type Condition,
  type Context,
  defineList,
  findWorkItem,
  isStaff,
  type Route,
  route,
  scope,
} from '../../platform';
import { tryToDecide } from './decide';
import { deciders } from './deciders';
import { approvalRequestsOf, pendingStepOf } from './read-requests';

/** The levels of the documents on the actor's contracts. The condition may use `step` and `decider`, who is the actor. */
function levelRows(ctx: Context, condition: Condition): Expression<AwaitingApproval> {
  const { db, actor } = ctx;
  const asActor = sql<{
    user_id: number;
    on_behalf_of: number | null;
  }>`(select * from ${deciders(ctx)} one where user_id = ${actor.id})`;
  return db
    .selectFrom('approval_steps as step')
    .innerJoin('approval_requests as request', 'request.id', 'step.approval_request_id')
    .innerJoin('contracts', 'contracts.id', 'request.contract_id')
    .innerJoin('roles', 'roles.id', 'step.role_id')
    .innerJoin('users as author', 'author.id', 'request.submitted_by')
    .leftJoin('properties', 'properties.id', 'request.property_id')
    .leftJoinLateral(asActor.as('decider'), (join) => join.onTrue())
    .leftJoin('users as holder', 'holder.id', 'decider.on_behalf_of')
    .select([
      'step.id',
      'step.sequence',
      'request.contract_id',
      'document_type',
      'document_id',
      'document_number',
    ])
    .select(['label', 'summary', 'payee', 'amount', 'submitted_at', 'properties.lft', 'contracts.time_zone'])
    .select([
      'contracts.name as contract_name',
      'roles.name as role_name',
      'author.name as submitted_by_name',
      'holder.name as on_behalf_of_name',
    ])
    .select(
      sql<number>`(select count(*) from approval_steps where approval_request_id = request.id)`.as(
        'level_count',
      ),
    )
    .where(
      scope(actor, 'any-duty', {
        contract: 'request.contract_id',
        subtree: atProperty('request.property_id'),
      }),
    )
    .where(condition);
}

const awaitingList = defineList(awaitingApi.list, (ctx) =>
  levelRows(ctx, sql<boolean>`step.status = 'Pending' and decider.user_id is not null`),
);

/** A level that is named by its id is told why it cannot be decided. */
const anyLevelList = defineList(awaitingApi.list, (ctx) => levelRows(ctx, sql.lit(true)));

export const decisionRoutes: Route[] = [
  route(awaitingApi.list, awaitingList.page),
  route(awaitingApi.total, async (ctx) => ({ total: await awaitingList.count(ctx, {}) })),

  route(awaitingApi.decide, (ctx, input) =>
    (input.filter ? awaitingList : anyLevelList).bulk(ctx, input, {
      async run(rows) {
        const skipped: BulkResult['skipped'] = [];
        // In one order, so that two approvers cannot wait for each other's locks.
        for (const row of rows.toSorted((a, b) => a.document_id - b.document_id)) {
          const reason = await tryToDecide(ctx, row, input, row.id);
          if (reason) skipped.push({ id: row.id, reason: `${row.document_number}: ${reason}` });
        }
        return { total: rows.length - skipped.length, skipped };
      },
    }),
  ),

  route(approvalsApi.next, async (ctx, key) => {
    const item = {
      work_item_type: approvalDocuments[key.document_type].table,
      work_item_id: key.document_id,
    };
    const { time_zone } = await findWorkItem(ctx, item);
    if (!isStaff(ctx.actor)) return { next: null, requests: [], time_zone };
    return {
      next: (await pendingStepOf(ctx, key)) ?? null,
      requests: await approvalRequestsOf(ctx, key),
      time_zone,
    };
  }),
];
