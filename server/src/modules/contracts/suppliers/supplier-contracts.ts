import {
  contractAttachmentTypes,
  type ContractStatus,
  type SupplierContract,
  supplierContractsApi,
  type TermsInput,
} from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import {
  type AttachmentOwner,
  authorize,
  type Context,
  defineResource,
  inContract,
  insertRecord,
  lockRecord,
  type Route,
  route,
  saveRecord,
  staffLookup,
  type Stored,
  syncParts,
  updateRecord,
  updateRecords,
} from '../../../platform';
import { checkDates, checkedTerms, checkMove, stretchTerms } from '../client-contracts/contract-rules';
import {
  relatedSuppliers,
  requireSupplierContract,
  supplierContractDetail,
  supplierContractList,
} from './supplier-contract-list';
import { checkIsSupplier } from './vendor-linkings';

function termsOf({ db }: Context, id: number): Promise<Stored<'supplier_terms'>[]> {
  return db
    .selectFrom('supplier_terms')
    .selectAll()
    .where('supplier_contract_id', '=', id)
    .orderBy('start_date', 'desc')
    .execute();
}

async function linkFor(
  ctx: Context,
  { contract_id, supplier_id }: { contract_id: number; supplier_id: number },
): Promise<number> {
  await checkIsSupplier(ctx, supplier_id);
  const link = await ctx.db
    .selectFrom('vendor_linkings')
    .select('id')
    .where('contract_id', '=', contract_id)
    .where('supplier_id', '=', supplier_id)
    .executeTakeFirst();
  return (link ?? (await insertRecord(ctx, 'vendor_linkings', { contract_id, supplier_id }))).id;
}

export const supplierContracts = defineResource(supplierContractsApi, {
  table: 'supplier_contracts',
  list: supplierContractList,
  locate: inContract,
  detail: supplierContractDetail,
  async save(ctx, { start_date, end_date, ...details }, before) {
    checkDates({ start_date, end_date });
    const vendor_linking_id = before?.vendor_linking_id ?? (await linkFor(ctx, details));
    const { id } = await saveRecord(ctx, 'supplier_contracts', { ...details, vendor_linking_id }, before);
    if (before)
      await updateRecords(
        ctx,
        'supplier_terms',
        stretchTerms(await termsOf(ctx, id), { start_date, end_date }),
      );
    else await insertRecord(ctx, 'supplier_terms', { supplier_contract_id: id, start_date, end_date });
    return { id };
  },
});

async function lockToChange(
  ctx: Context,
  key: { id: number; version?: number },
): Promise<Stored<'supplier_contracts'>> {
  authorize(ctx.actor, 'supplier_contract_info:update', await supplierContractList.one(ctx, { id: key.id }));
  return lockRecord(ctx, 'supplier_contracts', key);
}

export async function setSupplierContractStatus(
  ctx: Context,
  { id, status }: { id: number; status: ContractStatus },
): Promise<SupplierContract> {
  checkMove((await lockToChange(ctx, { id })).status, status);
  await updateRecord(ctx, 'supplier_contracts', { id }, { status });
  return supplierContracts.get(ctx, { id });
}

async function saveTerms(
  ctx: Context,
  { id, version, contract_terms }: TermsInput,
): Promise<SupplierContract> {
  await lockToChange(ctx, { id, version });
  const stored = await termsOf(ctx, id);
  const wanted = checkedTerms(contract_terms, stored).map((term) => ({ ...term, supplier_contract_id: id }));
  await syncParts(ctx, 'supplier_terms', { stored, wanted, keyOf: (term) => term.id, what: 'A term' });
  await updateRecord(ctx, 'supplier_contracts', { id }, {});
  return supplierContracts.get(ctx, { id });
}

export const supplierContractRoutes: Route[] = [
  ...supplierContracts.routes,
  route(supplierContractsApi.ofClientContract, relatedSuppliers.page),
  route(supplierContractsApi.heading, (ctx, { id }) => requireSupplierContract(ctx, id)),
  route(supplierContractsApi.setStatus, setSupplierContractStatus),
  route(supplierContractsApi.saveTerms, saveTerms),
  staffLookup(supplierContractsApi.search, (db) =>
    db
      .selectFrom('supplier_contracts as own')
      .innerJoin('organizations as supplier', 'supplier.id', 'own.supplier_id')
      .select([
        'own.id',
        'own.name',
        'contract_id',
        sql<string | null>`supplier.name || ' · ' || code`.as('detail'),
      ])
      .select(sql<boolean>`status in ('Draft', 'Active', 'Reopening')`.as('active')),
  ),
];

export const supplierContractAttachments: AttachmentOwner = {
  table: 'supplier_contracts',
  changePermission: 'supplier_contract_info:update',
  types: contractAttachmentTypes,
  find: (ctx, id) => supplierContractList.one(ctx, { id }),
};
