import { formatMoney, isZero, subtractMoney, sumMoney } from '@precinct/shared-api';
import { type AllocationLine, type OffsetRow, offsetsApi } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  type Context,
  defineList,
  defineResource,
  insertRecord,
  logActivity,
  nextNumber,
  refuse,
  type Stored,
  timelineOf,
  updateRecord,
} from '../../../platform';
import { journalsOf, reverseDocument } from '../../ledger';
import { defineApprovable } from '../documents/define-approvable';
import { currentApprover, documentRows, inQueue } from '../documents/document-rows';
import { authorship, documentDate, ofClientContract } from '../documents/new-document';
import { allocate, type Drawer, refreshSourcesOf, releaseSourcesOf } from '../payables/allocate';
import { allocationsOf, namesOf, postAllocations } from '../payables/allocation-lines';
import { requirePayee } from '../payees/require-payee';

type StoredOffset = Stored<'offsets'>;

const asDrawer = (offset: StoredOffset): Drawer => ({
  ...offset,
  column: 'offset_id',
  number: offset.doc_no,
  date: offset.doc_date,
});
const differenceOf = (lines: AllocationLine[]): string => sumMoney(lines.map(({ item_total }) => item_total));

export const offsetList = defineList(offsetsApi.list, (ctx, { approval }) =>
  documentRows<OffsetRow>(ctx, {
    table: 'offsets',
    permission: 'offset_document:read',
    columns: sql`'Offset'::text as doc_type, ${currentApprover('Offset')}, (
      select string_agg(item_number, ', ' order by line_number) from allocations join payables on payables.id = payable_id
      where offset_id = doc.id and sign < 0
    ) as source`,
    condition: inQueue(ctx, 'Offset', approval),
  }),
);

export const offsetApprovals = defineApprovable({
  type: 'Offset',
  table: 'offsets',
  api: offsetsApi,
  list: offsetList,
  numberOf: ({ doc_no }) => doc_no,
  async summarise(ctx, { id }) {
    const lines = await allocationsOf(ctx, 'offset_id', id);
    const difference = differenceOf(lines);
    if (lines.length === 0) refuse('Add what the supplier owes, and the invoices to set it against');
    if (!isZero(difference))
      refuse(
        `Its two sides differ by ${formatMoney(difference.replace('-', ''))}. Change the amounts until they are equal`,
      );
    return `Sets off ${namesOf(lines)}`;
  },
  approved: (ctx, offset) => postAllocations(ctx, asDrawer(offset), offset.doc_date, null),
  async cancelled(ctx, offset) {
    await refreshSourcesOf(ctx, asDrawer(offset));
    await reverseDocument(ctx, 'Offset', offset.id);
  },
  release: (ctx, offset) => releaseSourcesOf(ctx, asDrawer(offset)),
});

/** Changes a locked offset's lines, and stores its totals. */
export async function setOffsetLines(
  ctx: Context,
  offset: StoredOffset,
  change: Parameters<typeof allocate>[2],
): Promise<StoredOffset> {
  const charges = (await allocate(ctx, asDrawer(offset), change)).filter(({ source }) => source.sign > 0);
  const [tax, total] = [
    sumMoney(charges.map((draw) => draw.tax)),
    sumMoney(charges.map((draw) => draw.total)),
  ];
  return updateRecord(ctx, 'offsets', { id: offset.id }, { amount: subtractMoney(total, tax), tax, total });
}

export const offsets = defineResource(offsetsApi, {
  table: 'offsets',
  list: offsetList,
  locate: ofClientContract,
  remove: offsetApprovals.remove,
  async detail(ctx, row) {
    const lines = await allocationsOf(ctx, 'offset_id', row.id);
    return {
      ...row,
      lines,
      difference: differenceOf(lines),
      journals: await journalsOf(ctx, 'Offset', row.id),
      timeline: await timelineOf(ctx, 'offsets', row.id),
    };
  },
  async save(
    ctx,
    { client_contract_id: contract_id, pay_to_id: supplier_id, remark, items: wanted, ...input },
    before,
  ) {
    const doc_date = await documentDate(
      ctx,
      contract_id,
      input.doc_date ?? before?.doc_date ?? null,
      'doc_date',
    );
    await requirePayee(ctx, { contract_id, supplier_id });
    if (before) {
      await offsetApprovals.edit(ctx, before.id, async ({ id }) =>
        setOffsetLines(ctx, await updateRecord(ctx, 'offsets', { id }, { doc_date, remark }), { wanted }),
      );
      return before;
    }
    const doc_no = await nextNumber(ctx, 'OS', doc_date);
    const offset = await insertRecord(ctx, 'offsets', {
      contract_id,
      supplier_id,
      doc_no,
      doc_date,
      remark,
      status: 'Draft',
      ...authorship(ctx),
    });
    await logActivity(ctx, 'offsets', offset.id, { action: 'Drafted' });
    return setOffsetLines(ctx, offset, { wanted });
  },
});
