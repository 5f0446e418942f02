import { setTimeout as sleep } from 'node:timers/promises';
import { anyOf } from '@precinct/shared-api';
import { caseActionsApi, type CaseRow, casesApi } from '@precinct/shared-api/cases';
import { contractLookups } from '@precinct/shared-api/contracts';
import { invoicesApi } from '@precinct/shared-api/finance';
import { jobsApi } from '@precinct/shared-api/jobs';
import { ordersApi } from '@precinct/shared-api/orders';
import { Caller } from './caller';
import { type Measurement, millisecondsFor, p95 } from './measurement';

const EVERY_MS = 3_000;
const ROUNDS = 40;

type Action = (api: Caller, known: CaseRow) => Promise<unknown>;

/** Two of the ten are writes. Lists open at their own page sizes. */
const ACTIONS: Action[] = [
  (api) => api.call(casesApi.list, { view: 'opening' }),
  (api, { id }) => api.call(casesApi.get, { id }),
  (api) => api.call(jobsApi.list, { view: 'due' }),
  (api, { contract_id }) => api.call(contractLookups.properties, { contract_id, search: 'Blk 12' }),
  (api, { contract_id, property_id, service_category_id }) =>
    api.call(casesApi.create, {
      contract_id,
      property_id,
      service_category_id,
      feedback_detail: 'The lamp is out',
    }),
  (api) => api.call(ordersApi.list, {}),
  (api) => api.call(casesApi.list, { filter: { priority_name: { type: 'text', value: 'Urgent' } } }),
  (api) => api.call(invoicesApi.list, {}),
  (api) => api.call(jobsApi.list, { filter: { job_status: anyOf(['Expired']) }, page: 2 }),
  (api, { id }) =>
    api.call(caseActionsApi.remark, { id, remark_type: 'CaseActionTaken', description: 'Checked on site' }),
];

/** Each user acts on the clock, whether or not their last action has been answered. */
export async function measureCrowd(url: string, count: number): Promise<Measurement[]> {
  const users: [Caller, CaseRow][] = [];
  for (let at = 0; at < count; at += 1) {
    const api = await Caller.signIn(url, `officer-${at}`);
    const [known] = (await api.call(casesApi.list, { limit: 1, filter: { status: anyOf(['In Progress']) } }))
      .items;
    if (known) users.push([api, known]);
  }

  const failures: unknown[] = [];
  const calls: Promise<number>[] = [];
  const start = performance.now();
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [at, user] of users.entries()) {
      await sleep(Math.max(0, start + (round + at / count) * EVERY_MS - performance.now()));
      const action = ACTIONS[(at * 7 + Math.floor(at / 10) + round) % ACTIONS.length];
      calls.push(
        millisecondsFor(async () => action?.(...user).catch((error: unknown) => failures.push(error))),
      );
    }
  }
  const times = await Promise.all(calls);
  if (failures.length > 0) console.error(failures[0]);
  return [
    p95(`${users.length} users, ${times.length} actions`, times, 200),
    { name: '  that failed', value: failures.length, limit: 0, unit: 'calls' },
  ];
}
