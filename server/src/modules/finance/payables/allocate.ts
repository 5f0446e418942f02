import {
  compareDecimals,
  formatDate,
  formatMoney,
  isZero,
  leastMoney,
  limits,
  shareOf,
  subtractMoney,
  sumMoney,
} from '@precinct/shared-api';
import { type AllocationInput, isDeduction } from '@precinct/shared-api/finance';
import { sql } from 'kysely';
import {
  type Context,
  deleteOrRefuse,
  insertRecord,
  notFound,
  refuse,
  type Stored,
  updateRecord,
} from '../../../platform';
import type { PayeeKey } from '../payees/require-payee';
import { DRAWS } from './draws';
import { type Claim, fitToOffset, fitToVoucher } from './fit-amounts';
import { numbersOn, type Payable } from './payables';
import { lockPayables, refreshPayables } from './refresh-payables';

/** A voucher or an offset, which the caller has locked. */
export interface Drawer extends PayeeKey {
  column: 'voucher_id' | 'offset_id';
  id: number;
  number: string;
  date: string;
}

interface Change {
  wanted?: AllocationInput[];
  removedIds?: number[];
  /** A deduction for which there is no room is left out, instead of refused. */
  skipsUnfitting?: boolean;
}

/** Its amounts have no sign. */
export type Draw = { source: Payable; tax: string; total: string };

const linesOf = ({ db }: Context, { column, id }: Drawer): Promise<Stored<'allocations'>[]> =>
  db.selectFrom('allocations').selectAll().where(column, '=', id).orderBy('line_number').execute();

async function checkSource(
  ctx: Context,
  drawer: Drawer,
  source: Payable,
  available: string,
  amount: string | null,
): Promise<void> {
  const { item_number: number } = source;
  if (source.supplier_id !== drawer.supplier_id || source.payee_id !== (drawer.payee_id ?? null))
    refuse(`${number} belongs to another payee`);
  if (!source.is_live) refuse(`${number} is no longer in the ledger`);
  if (source.is_held) refuse(`${number} is disputed`);
  if (isZero(available))
    refuse(
      isZero(source.total)
        ? `${number} has nothing to pay`
        : `All of ${number} is on ${await numbersOn(ctx, source.id)}`,
    );
  if (amount === null) return;
  if (isZero(amount)) refuse(`Enter an amount above 0 for ${number}, or remove it`);
  if (compareDecimals(amount, available) > 0) refuse(`${number} has only ${formatMoney(available)} open`);
}

/** The GST in a part of a document. The last part takes what the others left, so that they add up. */
async function taxIn(
  { db }: Context,
  drawer: Drawer,
  source: Payable,
  total: string,
  isRest: boolean,
): Promise<string> {
  if (!isRest) return shareOf(source.tax, total, source.total);
  const { rows } = await sql<{ tax: string }>`
    select greatest(${source.tax}::numeric - coalesce(sum(tax), 0), 0) as tax from ${DRAWS} draw
    where payable_id = ${source.id} and is_live and ${sql.ref(drawer.column)} is distinct from ${drawer.id}
  `.execute(db);
  return leastMoney(rows[0]?.tax ?? source.tax, total);
}

/** Changes a voucher's or an offset's lines, within each source's open balance, and answers all that it then has. */
export async function allocate(
  ctx: Context,
  drawer: Drawer,
  { wanted = [], removedIds = [], skipsUnfitting }: Change,
): Promise<Draw[]> {
  const stored = await linesOf(ctx, drawer);
  if (removedIds.some((id) => !stored.some((line) => line.id === id)))
    refuse(`That is not a line of ${drawer.number}`);
  const asked = new Map(wanted.map(({ source_id, amount }) => [source_id, amount]));
  if (asked.size < wanted.length) refuse('A document can be added only once');
  const kept = stored.filter(({ id, payable_id }) => !removedIds.includes(id) || asked.has(payable_id));
  const sourceIds = [...new Set([...kept.map(({ payable_id }) => payable_id), ...asked.keys()])];
  if (sourceIds.length > limits.documentLines) refuse(`Use at most ${limits.documentLines} lines`);
  const touched = [...new Set([...sourceIds, ...stored.map(({ payable_id }) => payable_id)])];
  const sources = await lockPayables(ctx, touched);

  const claims: (Claim & { source: Payable; before?: Stored<'allocations'> })[] = [];
  for (const id of sourceIds) {
    const source =
      sources.find((one) => one.id === id && one.contract_id === drawer.contract_id) ?? notFound('document');
    const before = kept.find(({ payable_id }) => payable_id === id);
    const available = sumMoney([subtractMoney(source.total, source.allocated), before?.total ?? '0']);
    const amount = asked.has(id) ? (asked.get(id) ?? null) : (before?.total ?? null);
    if (asked.has(id)) await checkSource(ctx, drawer, source, available, amount);
    if (source.item_date > drawer.date)
      refuse(
        `${source.item_number} is dated ${formatDate(source.item_date)}, after this ${drawer.column === 'voucher_id' ? 'voucher' : 'offset'}`,
      );
    claims.push({ source, before, available, amount, isDeduction: isDeduction(source.item_type) });
  }

  const amounts = (drawer.column === 'voucher_id' ? fitToVoucher : fitToOffset)(claims);
  const draws: Draw[] = [];
  let line_number = stored.at(-1)?.line_number ?? 0;
  await deleteOrRefuse(
    ctx,
    'allocations',
    stored.filter((line) => !kept.includes(line)),
    'A line',
  );
  for (const [at, { source, before, available }] of claims.entries()) {
    const total = sumMoney([amounts[at] ?? '0']);
    if (isZero(total) && skipsUnfitting) continue;
    if (isZero(total))
      refuse(
        `Nothing is left to set ${source.item_number} against. Add an invoice or an expense, or leave it out`,
      );
    const tax =
      before?.total === total ? before.tax : await taxIn(ctx, drawer, source, total, total === available);
    if (!before)
      await insertRecord(ctx, 'allocations', {
        [drawer.column]: drawer.id,
        payable_id: source.id,
        line_number: (line_number += 1),
        tax,
        total,
      });
    else if (before.total !== total)
      await updateRecord(ctx, 'allocations', { id: before.id }, { tax, total });
    draws.push({ source, tax, total });
  }
  await refreshPayables(ctx, touched, drawer.number);
  return draws;
}

/** After its status has changed. */
export async function refreshSourcesOf(ctx: Context, drawer: Drawer): Promise<void> {
  await refreshPayables(
    ctx,
    (await linesOf(ctx, drawer)).map(({ payable_id }) => payable_id),
    drawer.number,
  );
}

export async function releaseSourcesOf(ctx: Context, drawer: Drawer): Promise<void> {
  await allocate(ctx, drawer, { removedIds: (await linesOf(ctx, drawer)).map(({ id }) => id) });
}
