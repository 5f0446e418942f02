import { type Case, caseActionsApi, casesApi } from '@precinct/shared-api/cases';
import {
  type AttachmentOwner,
  type Context,
  deleteRecords,
  type Route,
  route,
  saveRemark,
  whyNotAllowed,
} from '../../platform';
import { caseDetail, caseList } from './case-list';
import { draftEscalation, escalateCase } from './escalate-case';
import { linkCases } from './link-cases';
import { lockOpenCase, whyNotAmended } from './lock-case';
import { logCase, updateCase } from './log-case';
import { moveCase } from './move-case';
import { takeNltAction } from './nlt/nlt-flow';
import { assignCase, requirePerson } from './route-case';

/** A call that changes a case and answers it as it then is. */
function action<Input>(
  idOf: (input: Input) => number,
  act: (ctx: Context, input: Input) => Promise<unknown>,
): (ctx: Context, input: Input) => Promise<Case> {
  return async (ctx, input) => {
    await act(ctx, input);
    return caseDetail(ctx, { id: idOf(input) });
  };
}

const byId = ({ id }: { id: number }): number => id;
const byWorkItem = ({ work_item_id }: { work_item_id: number }): number => work_item_id;

export const caseRoutes: Route[] = [
  route(casesApi.list, caseList.page),
  route(casesApi.export, caseList.export),
  route(casesApi.get, caseDetail),
  route(casesApi.create, async (ctx, input) => caseDetail(ctx, { id: await logCase(ctx, input) })),
  route(casesApi.update, action(byId, updateCase)),
  route(casesApi.setStatus, action(byId, moveCase)),
  route(casesApi.delete, (ctx, input) =>
    caseList.bulk(ctx, input, {
      whyNot: (row) => whyNotAllowed(ctx.actor, 'case_management:delete', row),
      run: (rows) => deleteRecords(ctx, 'cases', rows),
    }),
  ),
  route(caseActionsApi.logStatus, async (ctx, { work_item_id: id, ...move }) => {
    await moveCase(ctx, { id, ...move });
    return caseDetail(ctx, { id });
  }),
  route(caseActionsApi.assign, async (ctx, { id, person_in_charge_id, remark }) => {
    const before = await lockOpenCase(ctx, id);
    await assignCase(ctx, before, await requirePerson(ctx, before, person_in_charge_id), remark);
    return caseDetail(ctx, { id });
  }),
  route(caseActionsApi.remark, async (ctx, { id, remark_type, ...input }) => {
    await saveRemark(ctx, { table: 'cases', id, remark_type }, input);
    return caseDetail(ctx, { id });
  }),
  route(caseActionsApi.link, linkCases),
  route(caseActionsApi.escalationDraft, draftEscalation),
  route(caseActionsApi.escalate, action(byWorkItem, escalateCase)),
  route(caseActionsApi.nltAction, action(byId, takeNltAction)),
];

export const caseAttachments: AttachmentOwner = {
  table: 'cases',
  changePermission: 'case_management:update',
  logPermission: 'case_management:allow_manual_activity_log',
  async find(ctx, id) {
    const row = await caseList.one(ctx, { id });
    const whyLocked = whyNotAmended(ctx.actor, row);
    return { ...row, whyLocked, whyLogLocked: whyLocked };
  },
};
