import { addDays, addMonths, equals, wallClock } from '@precinct/shared-api';
import { contractLookups, equipmentApi, programmesApi } from '@precinct/shared-api/contracts';
import { calendarApi, jobActionsApi, jobsApi, schedulesApi } from '@precinct/shared-api/jobs';
import { Caller } from './caller';
import { type Measurement, timed } from './measurement';

const LIFTS = 7_500;
const ASSIGNED = 10_000;

function expectCount(what: string, count: number, expected: number): void {
  if (count !== expected) throw new Error(`${what}: ${count}, where ${expected} were expected`);
}

/** Adds lifts of a new type to the demo's lift contract, three to a block, and a monthly programme for them. */
async function addLifts(api: Caller): Promise<{ contract_id: number; maintenance_id: number }> {
  const contract_id = (await api.call(contractLookups.contracts, { search: 'HBS-LM' })).items[0]?.id ?? 0;
  const rows = Array.from(
    { length: LIFTS },
    (_, at) => `B-${at},Bench lift,Town ${Math.floor(at / 750)} > Blk ${Math.floor(at / 3)}`,
  );
  await api.call(equipmentApi.import.run, {
    contract_id,
    file_import: new File([['Tag,Type,Location', ...rows].join('\n')], 'lifts.csv'),
  });
  const [lift] = (
    await api.call(equipmentApi.list, { contract_id, filter: { equipment_tag: equals('B-0') } })
  ).items;
  const [monthly] = (
    await api.call(programmesApi.list, { contract_id, filter: { recurring_mode: equals('Monthly') } })
  ).items;
  const { id } = await api.call(programmesApi.create, {
    ...monthly,
    contract_id,
    name: 'Bench service',
    equipment_group_id: lift?.equipment_group_id,
  });
  return { contract_id, maintenance_id: id };
}

/** Each is one call over HTTP, as the contract manager. */
export async function measureJobTimes(url: string): Promise<Measurement[]> {
  const api = await Caller.signIn(url, 'manager');
  const key = await addLifts(api);
  const start_date = addMonths(`${wallClock(new Date(), 'Asia/Singapore').date.slice(0, 8)}01`, 1);
  const end_date = addDays(addMonths(start_date, 12), -1);
  await api.call(schedulesApi.create, {
    ...key,
    start_date,
    end_date,
    covers_all: true,
    spread_days: 28,
    non_working_day: 'Next working day',
  });

  const generating = await timed('Generate 90,000 jobs', 30, async () => {
    expectCount('Jobs generated', (await api.call(schedulesApi.generate, key)).created, 12 * LIFTS);
    if (api.progressLines < 10) throw new Error('Generating reported too little progress');
  });
  const ids: number[] = [];
  const filter = { maintenance_id: equals(key.maintenance_id) };
  for (let page = 1; ids.length < ASSIGNED; page += 1)
    ids.push(...(await api.call(jobsApi.list, { filter, page, limit: 5_000 })).items.map(({ id }) => id));
  const supplier_id = (await api.call(contractLookups.suppliers, key)).items[0]?.id;
  const staff_in_charge_id = (await api.call(jobActionsApi.people, { ...key, supplier_id })).items[0]?.id;
  return [
    generating,
    await timed('Assign 10,000 selected jobs', 3, async () => {
      expectCount(
        'Jobs assigned',
        (await api.call(jobActionsApi.assign, { ids, supplier_id, staff_in_charge_id })).total,
        ASSIGNED,
      );
    }),
    await timed('A page of those jobs', 1, () => api.call(jobsApi.list, { view: 'due', page: 50 })),
    await timed("A year's calendar of them", 1, () => api.call(calendarApi.equipment, { date: start_date })),
  ];
}
