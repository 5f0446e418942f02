import type { Permission } from '@precinct/shared-api';
import type { TaxRounding } from '@precinct/shared-api/ledger';
import { sql } from 'kysely';
import {
  type Actor,
  type Condition,
  type Context,
  refuse,
  scope,
  type SystemContext,
  todayIn,
} from '../../platform';
import { requireSupplier } from '../contracts';
import { taxFinder, workOutGst } from '../finance';
import { booksOf } from '../ledger';

export interface DealingsKey {
  contract_id: number;
  supplier_id: number;
}

/** What the checks need to know of one supplier on one contract. */
export interface Dealings extends DealingsKey {
  name: string;
  uen: string | null;
  is_gst_registered: boolean;
  client_name: string;
  client_uen: string | null;
  today: string;
  tax_rounding: TaxRounding;
  tax_tolerance: string;
}

/** The caller has checked that the actor, if there is one, may know of both. */
export async function dealingsOf(
  ctx: SystemContext,
  { contract_id, supplier_id }: DealingsKey,
): Promise<Dealings> {
  const parties = await ctx.db
    .selectFrom(['contracts', 'organizations as supplier', 'organizations as client'])
    .select([
      'supplier.name',
      'supplier.uen',
      'supplier.is_gst_registered',
      'client.name as client_name',
      'client.uen as client_uen',
    ])
    .select(todayIn(ctx).as('today'))
    .where('contracts.id', '=', contract_id)
    .where('supplier.id', '=', supplier_id)
    .whereRef('client.id', '=', 'contracts.client_id')
    .executeTakeFirstOrThrow();
  const { tax_rounding, tax_tolerance } = await booksOf(ctx, { contract_id });
  return { contract_id, supplier_id, ...parties, tax_rounding, tax_tolerance };
}

/** A supplier's user acts for their own company, and staff say for which. */
export async function requireDealings(
  ctx: Context,
  contract_id: number,
  named: number | null,
): Promise<Dealings> {
  const { actor } = ctx;
  const supplier_id =
    named ?? (actor.isSupplier ? actor.organizationId : refuse('Choose the supplier', 'supplier_id'));
  await requireSupplier(ctx, contract_id, supplier_id);
  return dealingsOf(ctx, { contract_id, supplier_id });
}

/** Each amount's GST at the supplier's usual rate on the date. */
export async function gstOn(
  ctx: SystemContext,
  dealings: Dealings,
  date: string,
  amounts: string[],
): Promise<{ lines: { amount: string; tax_rate: string }[]; taxes: string[] }> {
  const { tax_rate } = (await taxFinder(ctx, dealings, date))(null, 'document_date');
  const lines = amounts.map((amount) => ({ amount, tax_rate }));
  return { lines, taxes: workOutGst(lines, dealings.tax_rounding) };
}

/** The scope of a table whose rows name a contract and a supplier. Without `key`, a row belongs to its whole contract. */
export function inDealings(actor: Actor, permission: Permission, table: string, key?: string): Condition {
  return scope(actor, permission, {
    contract: `${table}.contract_id`,
    subtree: (contains) => (key ? sql<boolean>`coalesce(${contains(key)}, false)` : sql<boolean>`false`),
    supplier: `${table}.supplier_id`,
  });
}
