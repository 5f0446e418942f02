import type { ApprovalRequest, ApprovalStep, NextStep } from '@precinct/shared-api/approvals';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type Context, type Db, isStaff } from '../../platform';
import { type Decider, deciders, INVOLVED } from './deciders';
import type { DocumentKey } from './submit';

/** A document's approval log. The caller has checked that it is in scope. */
export function stepRows(
  db: Db,
  { document_type, document_id }: DocumentKey,
): SelectQueryBuilder<{ steps: ApprovalStep }, 'steps', ApprovalStep> {
  const steps = db
    .selectFrom('approval_steps as step')
    .innerJoin('approval_requests as request', 'request.id', 'step.approval_request_id')
    .innerJoin('contracts', 'contracts.id', 'request.contract_id')
    .innerJoin('roles', 'roles.id', 'step.role_id')
    .leftJoin('users as decider', 'decider.id', 'step.decided_by')
    .leftJoin('users as holder', 'holder.id', 'step.on_behalf_of')
    .select([
      'step.id',
      'approval_request_id',
      'sequence',
      'finance_limit',
      'step.status',
      'is_override',
      'decided_at',
      'remark',
    ])
    .select(['request.label', 'request.amount', 'contracts.time_zone', 'roles.name as role_name'])
    .select(['decider.name as decided_by_name', 'holder.name as on_behalf_of_name'])
    .where('document_type', '=', document_type)
    .where('document_id', '=', document_id);
  return db.selectFrom(steps.as('steps')).selectAll();
}

/** Newest first. */
export async function approvalRequestsOf({ db }: Context, key: DocumentKey): Promise<ApprovalRequest[]> {
  const requests = await db
    .selectFrom('approval_requests as request')
    .innerJoin('approval_routes as route', 'route.id', 'request.approval_route_id')
    .innerJoin('users', 'users.id', 'request.submitted_by')
    .select(['request.id', 'label', 'amount', 'status', 'submitted_at', 'route_version'])
    .select(['route.name as route_name', 'users.name as submitted_by_name'])
    .where('request.document_type', '=', key.document_type)
    .where('document_id', '=', key.document_id)
    .orderBy('request.id', 'desc')
    .execute();
  const steps = requests.length > 0 ? await stepRows(db, key).orderBy('sequence').execute() : [];
  return requests.map((one) => ({
    ...one,
    steps: steps.filter(({ approval_request_id }) => approval_request_id === one.id),
  }));
}

export type PendingStep = NextStep & {
  approval_request_id: number;
  label: string;
  on_behalf_of: number | null;
};

/** The level that waits, and whether the actor can decide it. */
export async function pendingStepOf(
  ctx: Context,
  { document_type, document_id }: DocumentKey,
): Promise<PendingStep | undefined> {
  const { db, actor } = ctx;
  const step = await db
    .selectFrom('approval_steps as step')
    .innerJoin('approval_requests as request', 'request.id', 'step.approval_request_id')
    .innerJoin('contracts', 'contracts.id', 'request.contract_id')
    .innerJoin('roles', 'roles.id', 'step.role_id')
    .select([
      'step.id',
      'approval_request_id',
      'sequence',
      'label',
      'author_ids',
      'roles.name as role_name',
      INVOLVED.as('involved'),
    ])
    .select(
      sql<
        Decider[]
      >`(select coalesce(jsonb_agg(decider order by name), '[]') from ${deciders(ctx)} decider)`.as('people'),
    )
    .where('document_type', '=', document_type)
    .where('document_id', '=', document_id)
    .where('step.status', '=', 'Pending')
    .executeTakeFirst();
  if (!step) return undefined;

  const own = isStaff(actor) ? step.people.find(({ user_id }) => user_id === actor.id) : undefined;
  function whyNot({ author_ids, involved, role_name }: NonNullable<typeof step>): string {
    if (author_ids.includes(actor.id)) return 'Nobody approves their own document';
    return involved.includes(actor.id)
      ? 'Nobody approves two levels of one document'
      : `This level is for the role ${role_name}`;
  }
  return {
    ...step,
    approvers: step.people.map(({ name }) => name),
    why_not: own || actor.isSuper ? null : whyNot(step),
    is_override: !own && actor.isSuper,
    on_behalf_of: own?.on_behalf_of ?? null,
  };
}
