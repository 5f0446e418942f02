import { type RawBuilder, sql } from 'kysely';

/** A document's id, unless it has been deleted. Only invoices and expenses can be once they have had a journal. */
export function survivingDocument(typeColumn: string, idColumn: string): RawBuilder<number | null> {
  const id = sql.ref(idColumn);
  return sql<number | null>`case ${sql.ref(typeColumn)}
    when 'Invoice' then (select id from ap_invoices where id = ${id})
    when 'Expense' then (select id from expenses where id = ${id})
    else ${id} end`;
}

/** What a journal and each of its entries show alike, in a query that joins its contract, company and export. */
export const HEADING = [
  'journals.contract_id',
  'contracts.name as contract_name',
  'journals.company_id',
  'company.name as company_name',
  'journal_number',
  'posting_status',
  'posting_date',
  'document_date',
  'source_type',
  'document_number',
  'payee_name',
  'txn_code',
  'exports.prefix as export_name',
  survivingDocument('journals.source_type', 'journals.document_id').as('document_id'),
] as const;
