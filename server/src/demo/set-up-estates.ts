import { addDays, wallClock } from '@precinct/shared-api';
import { createStarterRoles } from '../modules/admin';
import { createContract, setContractStatus } from '../modules/contracts';
import { createStarterTemplates } from '../modules/notifications';
import { type Context, insertRecord, insertRecords, type SystemContext } from '../platform';
import { loadActor } from '../platform/access/actor';
import { hashPassword } from '../platform/auth/passwords';
import { type ContractKey, estates, everyEstate } from './estates';
import { companies, type CompanyKey, DEMO_PASSWORD, emailOf, everyone, type PersonKey } from './people';

export const DEMO_ZONE = 'Asia/Singapore';

/** The ids that the demo's rows were given. */
export interface Demo {
  company: Record<CompanyKey, number>;
  contract: Record<ContractKey, number>;
  /** Acts as a demo user, under the real rules. */
  as: (person: PersonKey, now?: Date) => Promise<Context>;
}

async function addPeople(
  ctx: SystemContext,
): Promise<{ company: Demo['company']; user: Record<PersonKey, number> }> {
  const company = {} as Demo['company'];
  for (const key of Object.keys(companies) as CompanyKey[])
    company[key] = (await insertRecord(ctx, 'organizations', companies[key])).id;

  const user = {} as Record<PersonKey, number>;
  const credentials = {
    password_hash: await hashPassword(DEMO_PASSWORD),
    password_changed_at: ctx.now.toISOString(),
  };
  for (const [key, { name, kind, department, designation, ...person }] of everyone) {
    const details = { name, kind, department, designation, email: emailOf(key), is_super: key === 'admin' };
    user[key] = (
      await insertRecord(ctx, 'users', { ...details, organization_id: company[person.company] })
    ).id;
    await ctx.db
      .insertInto('credentials')
      .values({ user_id: user[key], ...credentials })
      .execute();
  }
  return { company, user };
}

async function addProperties(
  ctx: Context,
  contract_id: number,
  key: ContractKey,
  managedFrom: string,
): Promise<void> {
  for (const { name, street, sector, blocks, at } of estates[key].zones) {
    const zone = await insertRecord(ctx, 'properties', { contract_id, name, type: 'Zone' });
    const added = await insertRecords(
      ctx,
      'properties',
      blocks.map((block, index) => ({
        contract_id,
        parent_id: zone.id,
        type: 'Block' as const,
        name: `Blk ${block} ${street}`,
        code: String(block).padStart(3, '0'),
        street_no: String(block),
        street_name: street,
        postal_code: `${sector}${String(block).padStart(3, '0')}`,
        country: 'Singapore',
        latitude: Number((at[0] + (index % 2) * 0.0011 + index * 0.0002).toFixed(5)),
        longitude: Number((at[1] + Math.floor(index / 2) * 0.0014).toFixed(5)),
        floors: 12 + (block % 5) * 2,
        dwelling_units: key === 'northgate' ? 0 : 88 + (block % 5) * 16,
        year_completed: 1988 + (block % 23),
        effective_date: managedFrom,
      })),
    );
    if (key !== 'harbour') continue;
    const inFirstBlock = { contract_id, parent_id: added[0]?.id, postal_code: added[0]?.postal_code };
    await insertRecord(ctx, 'properties', { ...inFirstBlock, name: 'Pump room', type: 'Room' });
    await insertRecord(ctx, 'properties', {
      ...inFirstBlock,
      name: 'Shop #01-02',
      type: 'Unit',
      unit_no: '01-02',
      lettable: true,
      monthly_rent: '3200.00',
    });
  }
}

/** Companies, people, contracts, properties and duties: what the rest of the demo is built on. */
export async function setUpEstates(system: SystemContext): Promise<Demo> {
  const today = wallClock(system.now, DEMO_ZONE).date;
  const role = await createStarterRoles(system);
  await createStarterTemplates(system);
  const { company, user } = await addPeople(system);
  const demo: Demo = {
    company,
    contract: {} as Demo['contract'],
    async as(person, now = system.now) {
      const actor = await loadActor(system.db, user[person]);
      if (!actor) throw new Error(`The demo has no ${person}`);
      return { ...system, actor, now };
    },
  };

  const admin = await demo.as('admin');
  for (const [key, { client, term, moves, zones: _zones, ...details }] of everyEstate) {
    const dates = { start_date: addDays(today, term[0]), end_date: addDays(today, term[1]) };
    const id = await createContract(admin, {
      ...details,
      ...dates,
      client_id: company[client],
      time_zone: DEMO_ZONE,
    });
    for (const status of moves) await setContractStatus(admin, { id, status });
    await addProperties(admin, id, key, dates.start_date);
    demo.contract[key] = id;
  }

  for (const [key, person] of everyone) {
    for (const contract_id of person.contracts.map((contract) => demo.contract[contract])) {
      const zone = await system.db
        .selectFrom('properties')
        .select('id')
        .where('contract_id', '=', contract_id)
        .where('name', '=', person.zone ?? '')
        .executeTakeFirst();
      if (person.role)
        await insertRecord(admin, 'user_duties', {
          user_id: user[key],
          contract_id,
          role_id: role[person.role],
          property_id: zone?.id,
        });
    }
  }
  return demo;
}
