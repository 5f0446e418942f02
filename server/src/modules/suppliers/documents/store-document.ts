import type { Finding, SubmissionMode } from '@precinct/shared-api/suppliers';
import { sql } from 'kysely';
import {
  actorIdOf,
  insertRecord,
  insertRecords,
  logActivities,
  logActivity,
  type SystemContext,
} from '../../../platform';
import type { DealingsKey } from '../dealings';
import { documentNotices } from '../notices/lmu-notices';
import type { StoredDocument } from './document-findings';
import type { MatchedDocument } from './stated-document';

/** One submission of a supplier at a time, so that the same document sent twice at once is taken once. */
export async function lockSubmissions({ db }: SystemContext, supplierId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('submissions'), ${supplierId})`.execute(db);
}

export async function storeDocument(
  ctx: SystemContext,
  { contract_id, supplier_id }: DealingsKey,
  { document: { lines, ...document }, findings }: { document: MatchedDocument; findings: Finding[] },
  source: { submission_mode: SubmissionMode; batch_id: number | null },
): Promise<StoredDocument> {
  const stored = await insertRecord(ctx, 'incoming_documents', {
    ...document,
    ...source,
    contract_id,
    supplier_id,
    findings,
    status: 'Draft',
    created_by: actorIdOf(ctx),
    created_at: ctx.now.toISOString(),
  });
  await insertRecords(
    ctx,
    'incoming_document_lines',
    lines.map((line) => ({ ...line, incoming_document_id: stored.id })),
  );
  await logActivity(ctx, 'incoming_documents', stored.id, {
    action: source.submission_mode === 'SFTP' ? 'Collected over SFTP' : 'Submitted',
  });
  const action = `${document.document_type} ${document.document_number} received`;
  await logActivities(
    ctx,
    'orders',
    [...new Set(lines.map(({ order_id }) => order_id))].map((id) => ({ id, action })),
  );
  await documentNotices.send(ctx, 'document_received', [stored.id]);
  return stored;
}
