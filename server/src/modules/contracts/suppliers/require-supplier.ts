import { type Context, refuse } from '../../../platform';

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
): Promise<LinkedSupplier> {
  const supplier = await db
    .selectFrom('vendor_linkings as link')
    .innerJoin('organizations', 'organizations.id', 'link.supplier_id')
    .select(['name', 'is_gst_registered', 'creditor_code', 'payment_term_days'])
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
  return supplier ?? refuse('Choose a supplier that is linked to this contract', 'supplier_id');
}
