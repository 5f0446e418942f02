import { wallClock } from '@precinct/shared-api';
import { DEMO_ZONE } from '../demo/set-up-estates';
import { loadActor, type SystemContext } from '../platform';
import { addCases } from './add-cases';
import { addHistory } from './add-history';
import { addInvoices } from './add-invoices';
import { addJobs } from './add-jobs';
import { addOrders } from './add-orders';
import { addPeople } from './add-people';
import { addTowns } from './add-towns';
import type { Plan } from './plan';

/** Adds five contracts and their records to the demo. It runs in one transaction, whose temporary tables its steps share. */
export async function addEstate(system: SystemContext, plan: Plan): Promise<void> {
  const { db } = system;
  const admin = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', 'admin@precinct.test')
    .executeTakeFirst();
  const actor = admin && (await loadActor(db, admin.id));
  if (!actor) throw new Error('The large estate goes only into an empty store, or one that holds the demo');
  const today = wallClock(system.now, DEMO_ZONE).date;
  await addTowns({ ...system, actor }, plan, today);
  await addPeople(db);
  await addCases(system, plan);
  await addOrders(system, plan);
  await addInvoices(db, plan);
  await addJobs(db, today);
  await addHistory(system);
}
