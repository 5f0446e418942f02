import { caseClockApi } from '@precinct/shared-api/cases';
import type { SlaWorking } from '@precinct/shared-api/contracts';
import { type Context, insertRecord, isStaff, logActivity, refuse, type Route, route } from '../../platform';
import { readWorking } from '../contracts';
import { endPause, pausesOf } from './case-clock';
import { caseList } from './case-list';
import { changeCase } from './change-case';
import { lockOpenCase } from './lock-case';

async function readClock(ctx: Context, { id }: { id: number }): Promise<SlaWorking> {
  const row = await caseList.one(ctx, { id });
  const pauses = (await pausesOf(ctx, id)).map((pause) =>
    isStaff(ctx.actor) ? pause : { ...pause, reason: '' },
  );
  return readWorking(
    ctx,
    { ...row, isCancelled: row.status === 'Cancelled' },
    { priority: row.priority_name, started_at: row.reported_at, pauses },
  );
}

export const clockRoutes: Route[] = [
  route(caseClockApi.get, readClock),
  route(caseClockApi.pause, async (ctx, { id, reason }) => {
    const before = await lockOpenCase(ctx, id);
    if (!before.complete_by) refuse('No SLA applies to this case');
    if (before.paused_at) refuse('The clock is paused already');
    const paused_at = ctx.now.toISOString();
    await insertRecord(ctx, 'case_pauses', { case_id: id, paused_at, reason });
    await changeCase(ctx, before, { paused_at });
    await logActivity(ctx, 'cases', id, { action: 'SLA clock paused', remark: reason, isInternal: true });
    return readClock(ctx, { id });
  }),
  route(caseClockApi.resume, async (ctx, { id }) => {
    const before = await lockOpenCase(ctx, id);
    if (!before.paused_at) refuse('The clock is not paused');
    await changeCase(ctx, before, await endPause(ctx, before));
    await logActivity(ctx, 'cases', id, { action: 'SLA clock resumed', isInternal: true });
    return readClock(ctx, { id });
  }),
];
