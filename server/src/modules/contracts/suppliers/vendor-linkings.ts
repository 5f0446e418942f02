import { type Copied, creditorCodesApi, vendorLinkingsApi } from '@precinct/shared-api/contracts';
import { type RawBuilder, sql } from 'kysely';
import {
  authorizeChange,
  type Context,
  defineList,
  defineResource,
  given,
  inContract,
  insertRecord,
  readable,
  refuse,
  type Route,
  route,
  saveRecord,
  type SystemContext,
  todayIn,
} from '../../../platform';
import { versionStatus } from '../dated-versions';
import { bankAccountEntered } from '../events';
import { checkBankAccount } from './bank-account';

/** Of the vendor link with the alias `link`. */
export function creditorCodeOn(date: RawBuilder<unknown>): RawBuilder<string | null> {
  return sql<string | null>`(
    select creditor_code from creditor_codes where vendor_linking_id = link.id and coalesce(effective_date <= ${date}, true)
    order by effective_date desc nulls last limit 1
  )`;
}

export async function checkIsSupplier({ db }: SystemContext, id: number): Promise<void> {
  const company = await db
    .selectFrom('organizations')
    .select('id')
    .where('id', '=', id)
    .where('is_supplier', '=', true)
    .where('active', '=', true)
    .executeTakeFirst();
  if (!company) refuse('Choose a company that is a supplier', 'supplier_id');
}

const linkList = defineList(vendorLinkingsApi.list, (ctx, params) =>
  ctx.db
    .selectFrom('vendor_linkings as link')
    .innerJoin('contracts', 'contracts.id', 'link.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'link.supplier_id')
    .selectAll('link')
    .select([
      'contracts.name as contract_name',
      'supplier.name as supplier_name',
      'supplier.uen',
      'supplier.is_gst_registered',
    ])
    .select(creditorCodeOn(todayIn(ctx)).as('creditor_code'))
    .select(
      sql<
        string | null
      >`(select coalesce(new_account, 'No account') from account_changes where vendor_linking_id = link.id and status = 'Pending')`.as(
        'pending_bank_account',
      ),
    )
    .select(
      sql<
        string | null
      >`(select string_agg(code, ', ' order by code) from supplier_contracts where vendor_linking_id = link.id)`.as(
        'supplier_contracts',
      ),
    )
    .where(readable(ctx.actor, vendorLinkingsApi, 'link', params)),
);

export const vendorLinkings = defineResource(vendorLinkingsApi, {
  table: 'vendor_linkings',
  list: linkList,
  locate: inContract,
  async save(ctx, { bank_name, bank_bic, bank_account_name, bank_account_number, ...input }, before) {
    if (!before) await checkIsSupplier(ctx, input.supplier_id);
    const account = { bank_name, bank_bic, bank_account_name, bank_account_number };
    checkBankAccount(account);
    const link = await saveRecord(ctx, 'vendor_linkings', input, before);
    await bankAccountEntered.publish(ctx, {
      contract_id: link.contract_id,
      holder: { vendor_linking_id: link.id },
      account,
    });
    return link;
  },
});

interface BookedCode {
  creditor_code: string;
  supplier_id: number;
  supplier_name: string;
}

/** The codes in the books of the contract's client, latest first. The lock keeps two suppliers from taking one. */
async function codesInBooks({ db }: SystemContext, contractId: number): Promise<BookedCode[]> {
  const client = db.selectFrom('contracts').select('client_id').where('id', '=', contractId);
  await sql`select pg_advisory_xact_lock(hashtext('creditor codes'), ${client})`.execute(db);
  return db
    .selectFrom('creditor_codes')
    .innerJoin('vendor_linkings as link', 'link.id', 'creditor_codes.vendor_linking_id')
    .innerJoin('contracts', 'contracts.id', 'link.contract_id')
    .innerJoin('organizations as supplier', 'supplier.id', 'link.supplier_id')
    .select(['creditor_code', 'supplier_id', 'supplier.name as supplier_name'])
    .where('client_id', '=', client)
    .orderBy('creditor_codes.id', 'desc')
    .execute();
}

export const creditorCodes = defineResource(creditorCodesApi, {
  table: 'creditor_codes',
  locate: (ctx, input) => linkList.one(ctx, { id: input.vendor_linking_id }),
  list: defineList(creditorCodesApi.list, (ctx, params) =>
    ctx.db
      .selectFrom('creditor_codes')
      .innerJoin('vendor_linkings as link', 'link.id', 'creditor_codes.vendor_linking_id')
      .innerJoin('contracts', 'contracts.id', 'link.contract_id')
      .innerJoin('organizations as supplier', 'supplier.id', 'link.supplier_id')
      .selectAll('creditor_codes')
      .select(['contracts.name as contract_name', 'supplier.name as supplier_name'])
      .select(versionStatus(ctx, 'creditor_codes', ['vendor_linking_id']).as('status'))
      .where(readable(ctx.actor, creditorCodesApi, 'creditor_codes', params))
      .where(given('vendor_linking_id', params.vendor_linking_id)),
  ),
  async save(ctx, input, before, { contract_id, supplier_id }) {
    const isTaken = (code: BookedCode): boolean =>
      code.supplier_id !== supplier_id &&
      code.creditor_code.toLowerCase() === input.creditor_code.toLowerCase();
    const taken = (await codesInBooks(ctx, contract_id)).find(isTaken);
    if (taken)
      refuse(`In this client's books, ${taken.creditor_code} is ${taken.supplier_name}`, 'creditor_code');
    return saveRecord(ctx, 'creditor_codes', { ...input, contract_id }, before);
  },
});

export async function generateCreditorCodes(
  ctx: Context,
  { contract_id }: { contract_id: number },
): Promise<Copied> {
  authorizeChange(ctx.actor, vendorLinkingsApi, 'create', await inContract(ctx, { contract_id }));
  const booked = await codesInBooks(ctx, contract_id);
  const links = await ctx.db
    .selectFrom('vendor_linkings as link')
    .select([
      'id',
      'supplier_id',
      sql<boolean>`exists (select from creditor_codes where vendor_linking_id = link.id)`.as('hasCode'),
    ])
    .where('contract_id', '=', contract_id)
    .orderBy('id')
    .execute();
  const lacking = links.filter(({ hasCode }) => !hasCode);
  let last = Math.max(
    1000,
    ...booked.map(({ creditor_code }) => Number(/^V(\d{1,9})$/i.exec(creditor_code)?.[1] ?? 0)),
  );
  for (const { id, supplier_id } of lacking) {
    const creditor_code =
      booked.find((code) => code.supplier_id === supplier_id)?.creditor_code ?? `V${(last += 1)}`;
    await insertRecord(ctx, 'creditor_codes', { contract_id, vendor_linking_id: id, creditor_code });
  }
  return { added: lacking.length, skipped: links.length - lacking.length };
}

export const vendorLinkingRoutes: Route[] = [
  ...vendorLinkings.routes,
  ...creditorCodes.routes,
  route(vendorLinkingsApi.generate, generateCreditorCodes),
];
