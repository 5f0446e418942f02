import { sql } from 'kysely';
import { type Context, refuse } from '../../../platform';
import { creditorCodeOn } from './vendor-linkings';

export interface LinkedSupplier {
  name: string;
  /** Whether it can be given new work. Finished work can be invoiced either way. */
  isActive: boolean;
  is_gst_registered: boolean;
  creditor_code: string | null;
  payment_term_days: number;
}

/** A supplier that is linked to the contract. A supplier's own user can name no other. */
export async function requireSupplier(
  { db, actor }: Context,
  contractId: number,
  supplierId: number,
  /** `date` is that of the creditor code. Left out, it is the latest. */
  { date = 'infinity', field = 'supplier_id' } = {},
): Promise<LinkedSupplier> {
  const supplier = await db
    .selectFrom('vendor_linkings as link')
    .innerJoin('organizations', 'organizations.id', 'link.supplier_id')
    .select([
      'name',
      'is_gst_registered',
      'payment_term_days',
      creditorCodeOn(sql`${date}::text::date`).as('creditor_code'),
    ])
    .select((row) =>
      row
        .and([row('link.active', '=', true), row('organizations.active', '=', true)])
        .$castTo<boolean>()
        .as('isActive'),
    )
    .where('contract_id', '=', contractId)
    .where('supplier_id', '=', supplierId)
    .$if(actor.isSupplier, (query) => query.where('supplier_id', '=', actor.organizationId))
    .executeTakeFirst();
  return supplier ?? refuse('Choose a supplier that is linked to this contract', field);
}
