import { addDays, wallClock } from '@precinct/shared-api';
import {
  approvalRoutesApi,
  awaitingApi,
  type AwaitingApproval,
  type DocumentType,
  standInsApi,
} from '@precinct/shared-api/approvals';
import type { Context } from '../platform';
import { call } from './call';
import { type Demo, DEMO_ZONE } from './set-up-estates';

/** All lift orders are approved, and so are the building contractor's. Other orders are issued at once. */
export async function addApprovals(demo: Demo): Promise<void> {
  const ctx = await demo.as('manager');
  const roles = await ctx.db.selectFrom('roles').select(['id', 'name']).execute();
  const levels = (
    first: string,
    second: string | null,
  ): { role_id: number; finance_limit: string | null }[] =>
    Object.entries({ 'Contract Manager': first, 'Finance Approver': second }).map(
      ([role, finance_limit]) => ({
        role_id: roles.find(({ name }) => name === role)?.id ?? 0,
        finance_limit,
      }),
    );
  const document_type = 'Work Order';
  const template = await call(ctx, approvalRoutesApi.create, {
    document_type,
    name: 'Manager, then finance',
    levels: levels('2000.00', null),
  });
  const fromTemplate = { document_type, approval_template_id: template.id } as const;
  await call(ctx, approvalRoutesApi.create, {
    ...fromTemplate,
    contract_id: demo.contract.lifts,
    name: 'Lift orders',
    levels: template.levels,
  });
  const keystone = await ctx.db
    .selectFrom('supplier_contracts')
    .select('id')
    .where('supplier_id', '=', demo.company.keystone)
    .executeTakeFirstOrThrow();
  await call(ctx, approvalRoutesApi.create, {
    ...fromTemplate,
    contract_id: demo.contract.harbour,
    supplier_contract_id: keystone.id,
    name: 'Building works',
    levels: levels('320.00', '50000.00'),
  });

  const today = wallClock(ctx.now, DEMO_ZONE).date;
  const stand_in_id = (await demo.as('finance')).actor.id;
  await call(await demo.as('approver'), standInsApi.create, {
    stand_in_id,
    start_date: addDays(today, 20),
    end_date: addDays(today, 27),
  });
}

async function decide(
  ctx: Context,
  wanted: (level: AwaitingApproval) => boolean,
  rejection?: string,
): Promise<void> {
  const ids = (await call(ctx, awaitingApi.list, {})).items.filter(wanted).map(({ id }) => id);
  if (ids.length > 0)
    await call(ctx, awaitingApi.decide, {
      ids,
      decision: rejection ? 'Rejected' : 'Approved',
      remark: rejection,
    });
}

/** Decides the orders that wait for this person, or only this one. */
export const decideWaiting = (ctx: Context, orderId?: number, rejection?: string): Promise<void> =>
  decide(
    ctx,
    ({ document_type, document_id }) =>
      document_type === 'Work Order' && document_id === (orderId ?? document_id),
    rejection,
  );

export const decideAll = (ctx: Context, type: DocumentType): Promise<void> =>
  decide(ctx, ({ document_type }) => document_type === type);
