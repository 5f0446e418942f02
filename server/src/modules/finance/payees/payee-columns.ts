import { type RawBuilder, sql } from 'kysely';

/** Joins the payee of the rows that have the alias `doc`. Only some kinds of document can be made out to others than suppliers. */
export function payeeJoins(takesOthers: boolean): RawBuilder<unknown> {
  return sql`
    left join organizations supplier on supplier.id = doc.supplier_id
    left join vendor_linkings link on link.contract_id = doc.contract_id and link.supplier_id = doc.supplier_id
    left join payees other on ${takesOthers ? sql`other.id = doc.payee_id` : sql`false`}`;
}

// Each of these needs those joins.

export const PAYEE: RawBuilder<unknown> = sql`
  case when doc.supplier_id is null then 'Other' else 'Supplier' end as pay_to_type,
  coalesce(doc.supplier_id, other.id) as pay_to_id, coalesce(supplier.name, other.name) as pay_to_name`;

/** Where a transfer would go now, and why none can be made. */
export const PAYEE_ACCOUNT: RawBuilder<unknown> = sql`
  coalesce(link.bank_bic, other.bank_bic) as bank_bic,
  coalesce(link.bank_account_name, other.bank_account_name) as bank_account_name,
  coalesce(link.bank_account_number, other.bank_account_number) as bank_account_number,
  coalesce(link.bank_bic || ' ' || link.bank_account_number, other.bank_bic || ' ' || other.bank_account_number) as bank_account,
  case
    when exists (select from account_changes where status = 'Pending' and (vendor_linking_id = link.id or payee_id = other.id))
      then 'A new account waits for a second person'
    when coalesce(link.bank_account_number, other.bank_account_number) is null then 'Its payee has no bank account'
  end as why_no_transfer`;
