import { type ContractKey, everyEstate } from '../demo/estates';
import { companies, type CompanyKey } from '../demo/people';
import type { Db } from '../platform/db/tables';

export type DemoIds = Awaited<ReturnType<typeof readDemoIds>>;

function idOf<Row extends { id: number }>(rows: Row[], where: Partial<Row>) {
  const row = rows.find((one) =>
    Object.entries(where).every(([key, value]) => one[key as keyof Row] === value),
  );
  if (!row) throw new Error(`The demo has no ${JSON.stringify(where)}`);
  return row.id;
}

/** The ids of the demo's rows, by the names that tests know them by. */
export async function readDemoIds(db: Db) {
  const contracts = await db.selectFrom('contracts').selectAll().execute();
  const organizations = await db.selectFrom('organizations').selectAll().execute();
  const properties = await db.selectFrom('properties').selectAll().execute();
  const rates = await db.selectFrom('sor_items').selectAll().execute();
  const categories = await db.selectFrom('service_categories').selectAll().execute();
  const rateGroups = await db.selectFrom('sor_groups').selectAll().execute();
  const types = await db.selectFrom('equipment_groups').selectAll().execute();
  const supplierContracts = await db.selectFrom('supplier_contracts').selectAll().execute();
  const roles = await db.selectFrom('roles').selectAll().execute();

  const contract = Object.fromEntries(
    everyEstate.map(([key, { code }]) => [key, idOf(contracts, { code })]),
  ) as Record<ContractKey, number>;
  const company = Object.fromEntries(
    Object.entries(companies).map(([key, { name }]) => [key, idOf(organizations, { name })]),
  ) as Record<CompanyKey, number>;
  const byName =
    (rows: { id: number; name: string; contract_id: number | null }[]) =>
    (name: string, on: ContractKey = 'harbour') =>
      idOf(rows, { name, contract_id: contract[on] });
  return {
    contract,
    company,
    property: byName(properties),
    category: byName(categories),
    rateGroup: byName(rateGroups),
    equipmentType: byName(types),
    supplierContract: (code: string) => idOf(supplierContracts, { code }),
    role: (name: string) => idOf(roles, { name }),
    rate: (sor_code: string, on: ContractKey = 'harbour') =>
      idOf(rates, { sor_code, contract_id: contract[on] }),
  };
}
