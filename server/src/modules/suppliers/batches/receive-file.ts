import { createHash } from 'node:crypto';
import type { ImportOptions } from '@precinct/shared-api';
import { extensionOf } from '@precinct/shared-api/platform';
import { batchExtensions, type BatchFileType, type BatchResult } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  ApiError,
  attachReceived,
  insertRecord,
  inTransaction,
  logActivity,
  nextNumber,
  refuse,
  type Stored,
  type SystemContext,
  updateRecord,
  withoutActor,
} from '../../../platform';
import { type Dealings, type DealingsKey, dealingsOf } from '../dealings';
import { lockSubmissions } from '../documents/store-document';
import { batchNotices, batchOutcome } from '../notices/lmu-notices';
import type { Arrival } from '../tables';
import { arrivalOf, logArrival } from './log-arrival';
import { markCorrected } from './mark-corrected';
import { readAttachments } from './read-attachments';
import type { Takings } from './read-batch';
import { readCsvBatch } from './read-csv-batch';
import { readEInvoice } from './read-e-invoice';
import { takeAttachments } from './take-attachments';
import { takeDocuments } from './take-documents';

const ANSWERED = 200;

export interface Delivery
  extends DealingsKey, Pick<ImportOptions, 'dry_run' | 'date_order' | 'decimal_mark'> {
  file: File;
  file_type: BatchFileType;
  submission_mode: Arrival['submission_mode'];
  /** The earlier batch that it corrects. */
  corrects_id?: number;
}

class RepeatedFile extends ApiError {
  constructor(readonly first: Stored<'batches'>) {
    super(422, `This file was received before, as ${first.batch_no}, and there is nothing new in it`);
  }
}

type Take = (ctx: SystemContext, batch: Stored<'batches'>) => Promise<Takings>;

/** Reads the file outside any transaction, and answers how to take what it holds. */
async function readFile(
  dealings: Dealings,
  { file, file_type: type, date_order, decimal_mark }: Delivery,
): Promise<Take> {
  const extensions = batchExtensions(type);
  if (!extensions.includes(extensionOf(file.name)))
    refuse(
      `File format is incorrect. Please select a ${extensions.map((one) => `.${one}`).join(' or ')} file!`,
      'file_import',
    );
  if (type !== 'DORJ' && type !== 'INVOICE') {
    const files = await readAttachments(type, file);
    return (ctx, batch) => takeAttachments(ctx, batch, files);
  }
  const read = await (extensionOf(file.name) === 'xml'
    ? readEInvoice(file, dealings)
    : readCsvBatch(type, { file_import: file, date_order, decimal_mark }));
  return (ctx, batch) => takeDocuments(ctx, dealings, batch, read);
}

async function storeTakings(
  ctx: SystemContext,
  { id }: Stored<'batches'>,
  takings: Takings,
): Promise<Stored<'batches'>> {
  const { entries, errors, findings: _findings, doubts: _doubts, ...figures } = takings;
  for (let at = 0; at < Math.max(entries.length, errors.length); at += 500) {
    const [someEntries, someErrors] = [entries.slice(at, at + 500), errors.slice(at, at + 500)];
    if (someEntries.length > 0)
      await ctx.db
        .insertInto('batch_entries')
        .values(someEntries.map((entry) => ({ ...entry, batch_id: id })))
        .execute();
    if (someErrors.length > 0)
      await ctx.db
        .insertInto('batch_errors')
        .values(someErrors.map((error) => ({ ...error, batch_id: id })))
        .execute();
  }
  const status = errors.length > 0 ? 'Has Errors' : 'Validated';
  const batch = await updateRecord(
    ctx,
    'batches',
    { id },
    { ...figures, status, batch_error_count: errors.length },
  );
  await logActivity(withoutActor(ctx), 'batches', id, { action: status, remark: batchOutcome(batch) });
  return batch;
}

async function takeFile(
  ctx: SystemContext,
  dealings: Dealings,
  delivery: Delivery,
  take: Take,
): Promise<BatchResult> {
  const arrival = arrivalOf(ctx, delivery);
  const content = Buffer.from(await delivery.file.arrayBuffer());
  const content_hash = createHash('sha256').update(content).digest('hex');
  await lockSubmissions(ctx, dealings.supplier_id);
  const first = await ctx.db
    .selectFrom('batches')
    .selectAll()
    .where((where) =>
      where.and({
        contract_id: arrival.contract_id,
        supplier_id: arrival.supplier_id,
        file_type: arrival.file_type,
        content_hash,
      }),
    )
    .orderBy('id')
    .executeTakeFirst();

  await sql`savepoint batch`.execute(ctx.db);
  const received = await insertRecord(ctx, 'batches', {
    ...arrival,
    content_hash,
    status: 'Received',
    batch_date: dealings.today,
    batch_no: await nextNumber(ctx, 'BAT', dealings.today),
  });
  await logActivity(ctx, 'batches', received.id, {
    action: arrival.submission_mode === 'SFTP' ? 'Collected over SFTP' : 'Received',
  });
  const takings = await take(ctx, received);
  // The same file is a new batch only if something in it can be taken now that could not be before.
  if (first && takings.taken_count === 0) throw new RepeatedFile(first);
  const batch = await storeTakings(ctx, received, takings);
  const result = {
    ...batch,
    errors: takings.errors.sort((a, b) => a.line - b.line).slice(0, ANSWERED),
    findings: takings.findings.slice(0, ANSWERED),
    doubts: takings.doubts,
  };
  if (delivery.dry_run) {
    await sql`rollback to savepoint batch`.execute(ctx.db);
    return { ...result, batch_id: null };
  }

  const hasErrors = batch.status === 'Has Errors';
  await attachReceived(
    ctx,
    { attachable_type: 'batches', attachable_id: batch.id },
    arrival.file_name,
    content,
  );
  await markCorrected(ctx, batch, delivery.corrects_id);
  await logArrival(ctx, arrival, hasErrors ? 'Has Errors' : 'Taken', batchOutcome(batch), batch.id);
  await batchNotices.send(ctx, hasErrors ? 'batch_has_errors' : 'batch_validated', [batch.id]);
  return { ...result, batch_id: batch.id };
}

/** Turns a supplier's file into a batch, in one transaction. A file that is refused as a whole is logged, and makes none. */
export async function receiveFile(ctx: SystemContext, delivery: Delivery): Promise<BatchResult> {
  try {
    const dealings = await dealingsOf(ctx, delivery);
    const take = await readFile(dealings, delivery);
    return await inTransaction(ctx, (trx) => takeFile(trx, dealings, delivery, take));
  } catch (error) {
    if (error instanceof ApiError && !delivery.dry_run) {
      const first = error instanceof RepeatedFile ? error.first : undefined;
      await logArrival(
        ctx,
        arrivalOf(ctx, delivery),
        first ? 'Repeated' : 'Refused',
        error.message,
        first?.id,
      );
    }
    throw error;
  }
}
