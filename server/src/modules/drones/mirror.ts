import type { OutputOf } from '@precinct/shared-api';
import type { garudaApi } from '@precinct/shared-api/drones';
import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';
import { ApiError, inTransaction, type Job, type SystemContext } from '../../platform';
import { connectGaruda, type Garuda } from './garuda-client';
import { garudaSettings } from './garuda-settings';

// Lists read a copy of Garuda's facilities and inspections, so they are quick, and work while it is down.
const storable = (text: string): string => text.replaceAll('\0', '').slice(0, 300).toWellFormed();
const words = (otherwise: string): z.ZodType<string> =>
  z.string().min(1).transform(storable).catch(otherwise);
const instant = z
  .number()
  .min(0)
  .max(Date.UTC(2200, 0))
  .transform((ms) => new Date(ms).toISOString())
  .nullable()
  .catch(null);

export const garudaId = z.union([z.string().min(1), z.number().transform(String)]).transform(storable);

const facility = z.object({
  facility_id: garudaId,
  name: words('Unnamed'),
  address: z.string().transform(storable).nullable().catch(null),
  status: words('unknown'),
});
const inspection = z.object({
  inspection_id: garudaId,
  facility_id: garudaId.nullable().catch(null),
  name: words('Unnamed'),
  status: words('unknown'),
  start_date: instant,
  end_date: instant,
});

const rowsOf = (rows: object[]): RawBuilder<unknown> => sql`jsonb_to_recordset(${JSON.stringify(rows)})`;

/** Links stay as they are. What Garuda no longer lists stays too, because its paging is not documented. */
export async function storeFacilities(
  { db }: SystemContext,
  facilities: z.output<typeof facility>[],
): Promise<void> {
  await sql`
    insert into drone_facilities (facility_id, name, address, status)
    select distinct on (facility_id) * from ${rowsOf(facilities)} as given(facility_id text, name text, address text, status text)
    on conflict (facility_id) do update set name = excluded.name, address = excluded.address, status = excluded.status
  `.execute(db);
}

export async function storeInspections(
  { db }: SystemContext,
  inspections: z.output<typeof inspection>[],
): Promise<void> {
  await sql`
    insert into drone_inspections (inspection_id, drone_facility_id, name, status, starts_at, ends_at)
    select distinct on (inspection_id) inspection_id, facility.id, given.name, given.status, start_date, end_date
    from ${rowsOf(inspections)} as given(inspection_id text, facility_id text, name text, status text, start_date timestamptz, end_date timestamptz)
    join drone_facilities facility using (facility_id)
    on conflict (inspection_id) do update
    set name = excluded.name, status = excluded.status, starts_at = excluded.starts_at, ends_at = excluded.ends_at
  `.execute(db);
}

export async function readFacilities(garuda: Garuda): Promise<z.output<typeof facility>[]> {
  return (await garuda.ask('/facilities', z.object({ facilities: z.array(facility) }))).facilities;
}

export async function syncWithGaruda(ctx: SystemContext): Promise<OutputOf<typeof garudaApi.sync>> {
  const garuda = await connectGaruda(ctx);
  try {
    const facilities = await readFacilities(garuda);
    const { inspections } = await garuda.ask('/inspections', z.object({ inspections: z.array(inspection) }));
    await inTransaction(ctx, async (trx) => {
      await storeFacilities(trx, facilities);
      await storeInspections(trx, inspections);
      await trx.db
        .updateTable('drone_sync')
        .set({ synced_at: trx.now.toISOString(), sync_error: null })
        .execute();
    });
    return { facilities: facilities.length, inspections: inspections.length };
  } catch (error) {
    if (error instanceof ApiError)
      await ctx.db
        .updateTable('drone_sync')
        .set({ sync_error: storable(error.message) })
        .execute();
    throw error;
  }
}

export const syncDrones: Job = {
  name: 'sync-drones',
  cron: '41 * * * *',
  async run(ctx) {
    if ((await garudaSettings.read(ctx)).client_id) await syncWithGaruda(ctx);
  },
};
