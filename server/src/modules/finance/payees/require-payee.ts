import { type Context, refuse } from '../../../platform';
import { type LinkedSupplier, requireSupplier } from '../../contracts';

export interface PayeeKey {
  contract_id: number;
  supplier_id: number | null;
  payee_id?: number | null;
}

export type Payee = LinkedSupplier;

export function payeeKeyOf(input: {
  client_contract_id: number;
  pay_to_type: 'Supplier' | 'Other';
  pay_to_id: number;
}): Required<PayeeKey> {
  const { client_contract_id: contract_id, pay_to_type, pay_to_id } = input;
  return pay_to_type === 'Other'
    ? { contract_id, supplier_id: null, payee_id: pay_to_id }
    : { contract_id, supplier_id: pay_to_id, payee_id: null };
}

/** A supplier that is linked to the contract, or another of its payees. `date` is that of the creditor code. */
export async function requirePayee(
  ctx: Context,
  { contract_id, supplier_id, payee_id }: PayeeKey,
  date?: string,
): Promise<Payee> {
  if (supplier_id !== null)
    return requireSupplier(ctx, contract_id, supplier_id, { date, field: 'pay_to_id' });
  const payee = await ctx.db
    .selectFrom('payees')
    .selectAll()
    .where((where) => where.and({ contract_id, id: payee_id ?? 0 }))
    .executeTakeFirst();
  return payee
    ? { ...payee, isActive: payee.active, payment_term_days: 0 }
    : refuse("Choose one of this contract's payees", 'pay_to_id');
}
