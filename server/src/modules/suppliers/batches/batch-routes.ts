import type { BulkResult, ParsedInputOf } from '@precinct/shared-api';
import { batchesApi, type BatchResult } from '@precinct/shared-api/suppliers';
import {
  authorize,
  type Context,
  countAttempt,
  eachOrSkip,
  importTemplate,
  isStaff,
  lockRecord,
  logActivity,
  refuse,
  requireContract,
  type Route,
  route,
  STAFF_ONLY,
  updateRecord,
  whyNotAllowed,
} from '../../../platform';
import { requireDealings } from '../dealings';
import { batchHeader, batchList, entryList, errorList, inboundLog } from './batch-lists';
import { contentFields } from './read-attachments';
import { batchFields } from './read-csv-batch';
import { receiveFile } from './receive-file';

const UPLOADS_PER_USER = 200;

async function submitBatch(
  ctx: Context,
  { file_import: file, lmu_inbound_log_id, ...input }: ParsedInputOf<typeof batchesApi.submit>,
): Promise<BatchResult> {
  const { id: contract_id } = await requireContract(ctx, input.contract_id);
  authorize(ctx.actor, 'batch_submission:create', { contract_id });
  const { supplier_id } = await requireDealings(ctx, contract_id, input.supplier_id);
  const earlier = lmu_inbound_log_id ? await inboundLog.one(ctx, { id: lmu_inbound_log_id }) : undefined;
  if (
    earlier &&
    (earlier.contract_id !== contract_id ||
      earlier.supplier_id !== supplier_id ||
      earlier.file_type !== input.file_type)
  )
    refuse(
      'A correction has the contract, the supplier and the file type of the file that it corrects',
      'lmu_inbound_log_id',
    );
  await countAttempt(ctx, [{ key: `batch by ${ctx.actor.id}`, attempts: UPLOADS_PER_USER }]);
  return receiveFile(ctx, {
    ...input,
    supplier_id,
    file,
    submission_mode: 'Upload',
    corrects_id: earlier?.batch_id ?? undefined,
  });
}

function reviewBatches(
  ctx: Context,
  { remark, ...selection }: ParsedInputOf<typeof batchesApi.review>,
): Promise<BulkResult> {
  const { actor } = ctx;
  return batchList.bulk(ctx, selection, {
    whyNot: (row) => (isStaff(actor) ? whyNotAllowed(actor, 'batch_submission:update', row) : STAFF_ONLY),
    run: (rows) =>
      eachOrSkip(
        ctx,
        rows,
        ({ batch_no }) => batch_no,
        async ({ id }) => {
          if ((await lockRecord(ctx, 'batches', { id })).status === 'Reviewed')
            refuse('It is Reviewed already');
          await updateRecord(
            ctx,
            'batches',
            { id },
            { status: 'Reviewed', reviewer_id: actor.id, reviewed_at: ctx.now.toISOString() },
          );
          await logActivity(ctx, 'batches', id, { action: 'Reviewed', remark });
        },
      ),
  });
}

/** Finds the batch through its scope first. */
const ofBatch =
  <Input extends { batch_id: number }, Output>(read: (ctx: Context, input: Input) => Promise<Output>) =>
  async (ctx: Context, input: Input): Promise<Output> => {
    await batchList.one(ctx, { id: input.batch_id });
    return read(ctx, input);
  };

export const batchRoutes: Route[] = [
  route(batchesApi.list, batchList.page),
  route(batchesApi.export, batchList.export),
  route(batchesApi.header, batchHeader),
  route(batchesApi.entries, ofBatch(entryList.page)),
  route(batchesApi.exportEntries, ofBatch(entryList.export)),
  route(batchesApi.errors, ofBatch(errorList.page)),
  route(batchesApi.exportErrors, ofBatch(errorList.export)),
  route(batchesApi.log, inboundLog.page),
  route(batchesApi.exportLog, inboundLog.export),
  route(batchesApi.review, reviewBatches),
  route(batchesApi.submit, submitBatch, { ownTransactions: true }),
  route(batchesApi.template, (_ctx, { file_type: type }) =>
    Promise.resolve(
      type === 'DORJ' || type === 'INVOICE'
        ? importTemplate(type, batchFields(type))
        : { ...importTemplate('', contentFields), name: 'contents.csv' },
    ),
  ),
];
