import { sql } from 'kysely';
import { logActivity, type Stored, type SystemContext, updateRecord } from '../../../platform';

/** An earlier batch is corrected by the one that names it, or once every document that it failed on has been taken. */
export async function markCorrected(
  ctx: SystemContext,
  batch: Stored<'batches'>,
  namedId = 0,
): Promise<void> {
  const isStillWrong = sql<boolean>`exists (
    select from batch_errors error where error.batch_id = batches.id and not exists (
      select from incoming_documents document
      where document.batch_id > batches.id and document.supplier_id = batches.supplier_id and document.status <> 'Rejected'
        and (document_type = 'DORJ') = (file_type = 'DORJ') and number_key = lower(replace(error.document_number, ' ', ''))
    )
  )`;
  const corrected = await ctx.db
    .selectFrom('batches')
    .select('id')
    .where((where) =>
      where.and({
        contract_id: batch.contract_id,
        supplier_id: batch.supplier_id,
        file_type: batch.file_type,
      }),
    )
    .where('id', '<', batch.id)
    .where('batch_error_count', '>', 0)
    .where('corrected_by_id', 'is', null)
    .where(sql<boolean>`(id = ${namedId} or not ${isStillWrong})`)
    .execute();
  for (const { id } of corrected) {
    await updateRecord(ctx, 'batches', { id }, { corrected_by_id: batch.id });
    await logActivity(ctx, 'batches', id, { action: `Corrected by ${batch.batch_no}` });
  }
}
