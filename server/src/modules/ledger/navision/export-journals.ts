import { limits, sumMoney } from '@precinct/shared-api';
import { sql } from 'kysely';
import {
  type Condition,
  type Context,
  groupBy,
  insertRecord,
  refuse,
  type SystemContext,
  takeNumbers,
  todayAt,
  updateAll,
  withIds,
} from '../../../platform';
import { creditorCodeOn } from '../../contracts';
import { type ExportedLine, writeFiles } from './write-files';

export interface Exported {
  prefix: string;
  journal_count: number;
  file_id: number;
}

/** A creditor code is the one in force on the date of the document that the line moves, so a payment meets its invoice. */
function linesOf({ db }: SystemContext, journalIds: number[]): Promise<ExportedLine[]> {
  return db
    .selectFrom('journal_lines as line')
    .innerJoin('accounts', 'accounts.id', 'line.account_id')
    .leftJoin('fm_codes', 'fm_codes.id', 'line.fm_code_id')
    .leftJoin('payables', 'payables.id', 'line.payable_id')
    .leftJoin('payees', 'payees.id', 'payables.payee_id')
    .leftJoin('vendor_linkings as link', (join) =>
      join
        .onRef('link.contract_id', '=', 'payables.contract_id')
        .onRef('link.supplier_id', '=', 'payables.supplier_id'),
    )
    .select([
      'journal_id',
      'line_number',
      'gl_code',
      'line.description',
      'line.amount',
      'fm_code',
      'item_number',
    ])
    .select(sql<boolean>`payables.supplier_id is not null`.as('is_supplier'))
    .select(
      sql<
        string | null
      >`coalesce(payees.creditor_code, ${creditorCodeOn(sql`payables.item_date`)}, ${creditorCodeOn(sql`'infinity'`)})`.as(
        'creditor_code',
      ),
    )
    .where(withIds(journalIds, 'journal_id'))
    .orderBy('line_number')
    .execute();
}

/** Writes a pair of files from the oldest of a contract's Pending journals that are in no export. Without any, it answers nothing. */
export async function exportJournals(
  ctx: SystemContext | Context,
  contract_id: number,
  which: Condition,
): Promise<Exported | undefined> {
  const { db } = ctx;
  const layout = await db
    .selectFrom('export_settings')
    .innerJoin('export_file_names', 'export_file_names.id', 'file_name_id')
    .innerJoin('contracts', 'contracts.id', 'export_settings.contract_id')
    .selectAll('export_settings')
    .select(['export_file_names.name as file_name', 'contracts.code'])
    .where('contract_id', '=', contract_id)
    .forNoKeyUpdate('export_settings')
    .executeTakeFirst();
  if (!layout) refuse('This contract has no export configuration yet. Add one under Export configuration');

  const journals = await db
    .selectFrom('journals')
    .selectAll()
    .select(
      sql<boolean>`exists (select from journals earlier where earlier.id < journals.id and earlier.company_id = journals.company_id
        and earlier.source_type = journals.source_type and earlier.payee_name = journals.payee_name and earlier.reference = journals.reference)`.as(
        'is_repeat',
      ),
    )
    .where((where) => where.and({ contract_id, posting_status: 'Pending' }))
    .where('export_id', 'is', null)
    .where(which)
    .orderBy('id')
    .limit(limits.exportedJournals)
    .forNoKeyUpdate()
    .execute();
  if (journals.length === 0) return undefined;
  const ids = journals.map(({ id }) => id);
  const lines = new Map(
    groupBy(await linesOf(ctx, ids), ({ journal_id }) => journal_id).map((group) => [
      group[0].journal_id,
      group,
    ]),
  );
  const files = writeFiles(layout, journals, lines);

  const today = await todayAt(ctx, contract_id);
  const number = String(await takeNumbers(ctx, 'NAV', Number(today.slice(0, 4)), 1)).padStart(4, '0');
  const prefix = [
    layout.file_name,
    layout.code.replace(/[^\w-]/g, ''),
    today.replaceAll('-', ''),
    number,
  ].join('_');
  const { id: export_id } = await insertRecord(ctx, 'exports', {
    contract_id,
    prefix,
    status: 'Exported',
    total: sumMoney(journals.map(({ total }) => total)),
    created_by: 'actor' in ctx ? ctx.actor.id : null,
    created_at: ctx.now.toISOString(),
  });
  const pair = (['Headers', 'Lines'] as const).map((kind) => ({
    export_id,
    kind,
    file_name: `${prefix}_${kind.toUpperCase()}.csv`,
    ...files[kind],
  }));
  const { id: file_id } = await db
    .insertInto('export_files')
    .values(pair)
    .returning('id')
    .executeTakeFirstOrThrow();
  await updateAll(ctx, 'journals', withIds(ids), { export_id });
  return { prefix, journal_count: journals.length, file_id };
}
