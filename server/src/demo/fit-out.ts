import { addDays, wallClock } from '@precinct/shared-api';
import { addMasters } from './add-masters';
import { addMeters } from './add-meters';
import { addPlant } from './add-plant';
import { addRoomRecords, addSlas, addTeams, addZoneRecords } from './add-site-records';
import { addSuppliers } from './add-suppliers';
import { everyEstate } from './estates';
import { type Demo, DEMO_ZONE } from './set-up-estates';
import type { Site } from './site';

/** The contract manager sets up each contract that is running. The draft is left for a visitor to do. */
export async function fitOut(demo: Demo): Promise<void> {
  const ctx = await demo.as('manager');
  const today = wallClock(ctx.now, DEMO_ZONE).date;
  const masters = await addMasters(ctx);
  for (const [key, { term, moves }] of everyEstate) {
    if (moves.at(-1) !== 'Active') continue;
    const contract_id = demo.contract[key];
    const blocks = ctx.db
      .selectFrom('properties')
      .selectAll()
      .where('contract_id', '=', contract_id)
      .where('type', '=', 'Block');
    const site: Site = {
      ctx,
      demo,
      key,
      contract_id,
      today,
      term: { start_date: addDays(today, term[0]), end_date: addDays(today, term[1]) },
      blocks: await blocks.orderBy('id').execute(),
    };
    await addSuppliers(site);
    await addSlas(site, masters);
    await addPlant(site);
    await addZoneRecords(site);
    await addTeams(site);
    if (key !== 'harbour') continue;
    await addRoomRecords(site);
    await addMeters(site);
  }
}
