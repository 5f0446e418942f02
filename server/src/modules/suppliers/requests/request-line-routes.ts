import { type LmuLineInput, lmuRequestLinesApi } from '@precinct/shared-api/suppliers';
import { type Context, defineList, logActivity, notFound, type Route, route } from '../../../platform';
import { lineRows, linesOf, requestDetail, type RequestLine, requestList } from './request-list';
import { lockToEdit, writeLines } from './save-request';

const lineList = defineList(lmuRequestLinesApi.list, ({ db }, params) =>
  lineRows(db, params.lmu_approval_request_id),
);

async function findLine(ctx: Context, { id }: { id: number }): Promise<RequestLine> {
  const line = await ctx.db
    .selectFrom('lmu_request_lines')
    .select('lmu_approval_request_id')
    .where('id', '=', id)
    .executeTakeFirst();
  const { lmu_approval_request_id } = line ?? notFound('approval request');
  await requestList.one(ctx, { id: lmu_approval_request_id });
  return lineList.one(ctx, { id, lmu_approval_request_id });
}

async function changeLines(
  ctx: Context,
  id: number,
  change: (lines: RequestLine[]) => (LmuLineInput & { id?: number })[],
): Promise<RequestLine[]> {
  const request = await lockToEdit(ctx, { id });
  await writeLines(ctx, request, change(await linesOf(ctx, id)));
  await logActivity(ctx, 'lmu_requests', id, { action: 'Edited' });
  return linesOf(ctx, id);
}

export const requestLineRoutes: Route[] = [
  route(lmuRequestLinesApi.list, async (ctx, input) => {
    await requestList.one(ctx, { id: input.lmu_approval_request_id });
    return lineList.page(ctx, input);
  }),
  route(lmuRequestLinesApi.get, findLine),
  route(lmuRequestLinesApi.create, async (ctx, { lmu_approval_request_id: id, ...line }) => {
    const lines = await changeLines(ctx, id, (stored) => [...stored, line]);
    return lines.at(-1) ?? notFound('line');
  }),
  route(lmuRequestLinesApi.createMany, async (ctx, { lmu_approval_request_id: id, line_items }) => {
    await changeLines(ctx, id, (stored) => [...stored, ...line_items]);
    return requestDetail(ctx, { id });
  }),
  route(lmuRequestLinesApi.update, async (ctx, line) => {
    const { lmu_approval_request_id: id } = await findLine(ctx, line);
    await changeLines(ctx, id, (stored) => stored.map((one) => (one.id === line.id ? line : one)));
    return findLine(ctx, line);
  }),
  route(lmuRequestLinesApi.delete, async (ctx, selection) => {
    const { id } = await lockToEdit(ctx, { id: selection.lmu_approval_request_id });
    return lineList.bulk(ctx, selection, {
      async run(rows) {
        await changeLines(ctx, id, (stored) =>
          stored.filter((line) => !rows.some((row) => row.id === line.id)),
        );
        return { total: rows.length, skipped: [] };
      },
    });
  }),
];
