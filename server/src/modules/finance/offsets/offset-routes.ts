import { formatDate } from '@precinct/shared-api';
import { offsetLinesApi, offsetsApi } from '@precinct/shared-api/finance';
import { defineList, type Route, route } from '../../../platform';
import { printDocument } from '../documents/print-document';
import { allocationRows, printAllocations } from '../payables/allocation-lines';
import { offsetApprovals, offsetList, offsets, setOffsetLines } from './offsets';

const lineList = defineList(offsetLinesApi.list, (_, { offset_id }) =>
  allocationRows('offset_id', offset_id),
);

export const offsetRoutes: Route[] = [
  ...offsets.routes,
  ...offsetApprovals.routes,
  route(offsetsApi.pdf, async (ctx, key) => {
    const offset = await offsets.get(ctx, key);
    return printDocument(ctx, {
      title: 'Offset',
      number: offset.doc_no,
      document: offset,
      facts: [
        ['Date', formatDate(offset.doc_date)],
        ['Supplier', offset.pay_to_name],
        ['Remark', offset.remark],
        ['Prepared by', offset.created_by_name],
      ],
      lines: printAllocations(offset.lines),
      sums: [['Set off', offset.total]],
      approvedAs: 'Offset',
    });
  }),
  route(offsetLinesApi.list, async (ctx, input) => {
    await offsetList.one(ctx, { id: input.offset_id });
    return lineList.page(ctx, input);
  }),
  route(offsetLinesApi.create, async (ctx, { offset_id: id, lines }) => {
    await offsetApprovals.edit(ctx, id, (offset) => setOffsetLines(ctx, offset, { wanted: lines }));
    return offsets.get(ctx, { id });
  }),
  route(offsetLinesApi.delete, (ctx, input) =>
    offsetApprovals.removeLines(ctx, input.offset_id, [lineList, input], (offset, removedIds) =>
      setOffsetLines(ctx, offset, { removedIds }),
    ),
  ),
];
