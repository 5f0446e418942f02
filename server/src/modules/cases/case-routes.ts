import { casesApi } from '@precinct/shared-api/cases';
import { type AttachmentOwner, deleteRecords, type Route, route, whyNotAllowed } from '../../platform';
import { caseDetail, caseList } from './case-list';
import { logCase } from './log-case';
import { moveCase } from './move-case';

export const caseRoutes: Route[] = [
  route(casesApi.list, caseList.page),
  route(casesApi.export, caseList.export),
  route(casesApi.get, caseDetail),
  route(casesApi.create, async (ctx, input) => caseDetail(ctx, { id: await logCase(ctx, input) })),
  route(casesApi.setStatus, async (ctx, input) => {
    await moveCase(ctx, input);
    return caseDetail(ctx, input);
  }),
  route(casesApi.delete, (ctx, input) =>
    caseList.bulk(ctx, input, {
      whyNot: (row) => whyNotAllowed(ctx.actor, 'case_management:delete', row),
      run: (rows) => deleteRecords(ctx, 'cases', rows),
    }),
  ),
];

export const caseAttachments: AttachmentOwner = {
  table: 'cases',
  changePermission: 'case_management:update',
  async find(ctx, id) {
    const row = await caseList.one(ctx, { id });
    return {
      ...row,
      whyLocked:
        row.status === 'Closed' ? 'The case is Closed, so its files can no longer change' : undefined,
    };
  },
};
