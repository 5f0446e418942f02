import { lmuRequestsApi } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import { defineList, isStaff, type Route, route } from '../../../platform';
import { decideOn, stepRows } from '../../approvals';
import { moveRequest } from './move-request';
import { priceRequest, requestTotals } from './price-request';
import { requestFindings } from './request-findings';
import { asDocument, requestDetail, requestList } from './request-list';
import { createRequest, deleteRequests, placeRequest, updateRequest } from './save-request';

const logList = defineList(lmuRequestsApi.approvalLog, ({ db, actor }, { lmu_approval_request_id: id }) =>
  stepRows(db, asDocument({ id })).where(sql.lit(isStaff(actor))),
);

export const requestRoutes: Route[] = [
  route(lmuRequestsApi.list, requestList.page),
  route(lmuRequestsApi.export, requestList.export),
  route(lmuRequestsApi.get, requestDetail),
  route(lmuRequestsApi.create, createRequest),
  route(lmuRequestsApi.submitForm, createRequest),
  route(lmuRequestsApi.update, updateRequest),
  route(lmuRequestsApi.delete, deleteRequests),
  route(lmuRequestsApi.setStatus, async (ctx, input) => {
    await moveRequest(ctx, input);
    return requestDetail(ctx, input);
  }),
  route(lmuRequestsApi.check, async (ctx, { id, line_items: wanted, ...subject }) => {
    const place = await placeRequest(ctx, subject, [
      'lmu_approval_request:create',
      'lmu_approval_request:update',
    ]);
    const line_items = await priceRequest(ctx, place, wanted);
    return {
      line_items,
      ...requestTotals(line_items),
      findings: await requestFindings(ctx, { ...place, id }, line_items),
    };
  }),
  route(lmuRequestsApi.approvalLog, async (ctx, input) => {
    await requestList.one(ctx, { id: input.lmu_approval_request_id });
    return logList.page(ctx, input);
  }),
  route(lmuRequestsApi.decide, async (ctx, { lmu_approval_request_id: id, step_id, ...verdict }) => {
    await decideOn(ctx, asDocument(await requestList.one(ctx, { id })), verdict, step_id);
    return { id };
  }),
];
