import { createHash } from 'node:crypto';
import { limits } from '@precinct/shared-api';
import { whySupplierFilesAreLocked } from '@precinct/shared-api/orders';
import { extensionOf } from '@precinct/shared-api/platform';
import type { AttachmentFileType } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  attachFiles,
  type Condition,
  refuse,
  type Stored,
  type SystemContext,
  tryOrUndo,
} from '../../../platform';
import { type NamedFile, numberKey } from './read-attachments';
import { type Entry, noTakings, type Takings } from './read-batch';

interface Target {
  table: 'orders' | 'incoming_documents';
  id: number;
  number: string;
  whyLocked?: string;
}

const NOUNS: Record<AttachmentFileType, string> = {
  'DORJ Attachments': 'DORJ',
  'INVOICE Attachments': 'invoice or credit note',
  'WO Attachments': 'issued order',
  'WO Attachments (Read Content File)': 'issued order',
};

async function targetsFor(
  { db }: SystemContext,
  { contract_id, supplier_id, file_type }: Stored<'batches'>,
  keys: string[],
): Promise<Target[]> {
  const isNamed = (column: string): Condition =>
    sql<boolean>`trim('-' from regexp_replace(lower(${sql.ref(column)}), '[^[:alnum:]]+', '-', 'g')) = any(${keys}::text[])`;
  if (file_type.startsWith('WO')) {
    const orders = await db
      .selectFrom('orders')
      .select(['id', 'order_number', 'order_status'])
      .where((where) => where.and({ contract_id, supplier_id }))
      .where('issued_at', 'is not', null)
      .where(sql<boolean>`order_number = any(${keys.map((key) => key.toUpperCase())}::text[]::words[])`)
      .execute();
    return orders.map(({ id, order_number, order_status }) => ({
      table: 'orders',
      id,
      number: order_number,
      whyLocked: whySupplierFilesAreLocked(order_status),
    }));
  }
  const documents = await db
    .selectFrom('incoming_documents')
    .select(['id', 'document_number as number'])
    .where((where) => where.and({ contract_id, supplier_id }))
    .where('document_type', file_type === 'DORJ Attachments' ? '=' : '!=', 'DORJ')
    .where('status', '!=', 'Rejected')
    .where(isNamed('document_number'))
    .execute();
  return documents.map((document) => ({ table: 'incoming_documents', ...document }));
}

function targetOf(file: NamedFile, targets: Target[], noun: string): Target {
  if (file.problem) refuse(file.problem);
  const [target, other] =
    file.keys
      .map((key) => targets.filter(({ number }) => numberKey(number) === key))
      .find((found) => found.length > 0) ?? [];
  if (!target) refuse(`This supplier has no ${noun} on this contract whose number goes with this file`);
  return other
    ? refuse(`It could belong to ${target.number} or to ${other.number}. Attach it on the document's page`)
    : target;
}

async function isAttached({ db }: SystemContext, target: Target, content_hash: string): Promise<boolean> {
  const earlier = await db
    .selectFrom('batch_entries')
    .innerJoin('attachments', 'attachments.id', 'batch_entries.attachment_id')
    .select('attachments.id')
    .where((where) => where.and({ content_hash, attachable_type: target.table, attachable_id: target.id }))
    .executeTakeFirst();
  return earlier !== undefined;
}

async function attach(
  ctx: SystemContext,
  { table, id, whyLocked }: Target,
  { name, content, title }: NamedFile,
): Promise<number | undefined> {
  if (whyLocked) refuse(whyLocked);
  if (extensionOf(name) === 'zip') refuse('A zip file inside a zip file is not opened');
  if (content.length > limits.fileBytes) refuse(`A file is at most ${limits.fileBytes / 2 ** 20} MB`);
  const type = table !== 'orders' ? null : /\.(jpe?g|png|gif)$/i.test(name) ? 'Photo' : 'Other';
  const file = new File([new Uint8Array(content)], name);
  const [attachmentId] = await attachFiles(ctx, { attachable_type: table, attachable_id: id }, [
    { file, title, type },
  ]);
  return attachmentId;
}

export async function takeAttachments(
  ctx: SystemContext,
  batch: Stored<'batches'>,
  files: NamedFile[],
): Promise<Takings> {
  const takings = noTakings([]);
  const targets = await targetsFor(
    ctx,
    batch,
    files.flatMap(({ keys }) => keys),
  );
  const inThisBatch = new Set<string>();
  for (const [at, file] of files.entries()) {
    const entry: Entry = { line: at + 1, status: 'Error', sor_description: file.path };
    const message = await tryOrUndo(ctx, async () => {
      const target = targetOf(file, targets, NOUNS[batch.file_type as AttachmentFileType]);
      const content_hash = createHash('sha256').update(file.content).digest('hex');
      Object.assign(
        entry,
        target.table === 'orders'
          ? { wo_number: target.number, order_id: target.id }
          : { document_number: target.number, incoming_document_id: target.id },
      );
      const key = `${target.id} ${content_hash}`;
      if (inThisBatch.has(key) || (await isAttached(ctx, target, content_hash)))
        return void (entry.status = 'Repeated');
      Object.assign(entry, { attachment_id: await attach(ctx, target, file), content_hash, status: 'Taken' });
      inThisBatch.add(key);
    });
    takings.entries.push(entry);
    if (message)
      takings.errors.push({
        line: entry.line,
        document_number: entry.document_number ?? entry.wo_number ?? null,
        column_name: file.path,
        message,
      });
    else takings[entry.status === 'Taken' ? 'taken_count' : 'repeated_count'] += 1;
  }
  return takings;
}
