import type { SetUpStep } from '@precinct/shared-api/contracts';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../../../platform';
import { readSettings } from './contract-settings';

const SOURCES: Record<SetUpStep, RawBuilder<unknown>> = {
  properties: sql`properties`,
  service_categories: sql`service_categories`,
  equipment: sql`equipment`,
  rates: sql`sor_items`,
  slas: sql`slas`,
  checklists: sql`checklist_templates`,
  supplier_contracts: sql`(select contract_id from supplier_contracts where status = 'Active') as active`,
  programmes: sql`programmes`,
  fm_officers: sql`(
    select distinct contract_id, user_id from user_duties join users on users.id = user_id
    where kind = 'fm-officer' and active
  ) as officers`,
};

export async function countSetUp(ctx: Context, { id }: { id: number }): Promise<Record<SetUpStep, number>> {
  await readSettings(ctx, { contract_id: id });
  const counts = Object.entries(SOURCES).map(
    ([step, source]) => sql`(select count(*) from ${source} where contract_id = ${id}) as ${sql.id(step)}`,
  );
  const { rows } = await sql<Record<SetUpStep, number>>`select ${sql.join(counts)}`.execute(ctx.db);
  return rows[0] as Record<SetUpStep, number>;
}
