import { equals, type InputOf } from '@precinct/shared-api';
import {
  checklistEntriesApi,
  checklistGroupsApi,
  checklistTemplatesApi,
  equipmentApi,
  equipmentStructureApi,
  programmesApi,
  ratesApi,
} from '@precinct/shared-api/contracts';
import { type JobStatus, jobsApi, schedulesApi } from '@precinct/shared-api/jobs';
import { rateInput, unique } from './records';
import { TODAY } from './stores';
import type { TestApi } from './use-precinct';

// Programmes and jobs of their own on Harbourside Estate, at Blk 21 and with Brightline as the supplier.

type Entry = Omit<InputOf<typeof checklistEntriesApi.create>, 'checklist_group_id'>;
export type Rule = Partial<InputOf<typeof schedulesApi.create>>;

export interface ProgrammeOptions {
  name?: string;
  assets?: number;
  property_id?: number;
  entries?: Entry[];
  rate?: Partial<InputOf<typeof ratesApi.create>>;
  programme?: Partial<InputOf<typeof programmesApi.create>>;
}

export const MONTHLY = 4;
export const YEARLY = 7;

export async function addChecklist(api: TestApi, entries: Entry[], contract_id = api.ids.contract.harbour) {
  const admin = api.as('admin');
  const { id } = await admin.call(checklistTemplatesApi.create, { contract_id, name: unique('Checklist') });
  const group = await admin.call(checklistGroupsApi.create, { checklist_template_id: id, name: 'General' });
  for (const entry of entries)
    await admin.call(checklistEntriesApi.create, { ...entry, checklist_group_id: group.id });
  return id;
}

/** Monthly at 75.00 a visit, with three days of tolerance. */
export async function addProgramme(api: TestApi, options: ProgrammeOptions = {}) {
  const {
    name = 'Service',
    assets = 1,
    property_id = api.ids.property('Blk 21 Lighthouse Avenue'),
  } = options;
  const admin = api.as('admin');
  const contract_id = api.ids.contract.harbour;
  const type = await admin.call(equipmentStructureApi.create, { contract_id, name: unique('Fan') });
  const addAsset = (at = property_id) =>
    admin.call(equipmentApi.create, {
      contract_id,
      property_id: at,
      equipment_group_id: type.id,
      equipment_tag: unique(name),
      name: 'Fan',
    });
  const equipment = [];
  while (equipment.length < assets) equipment.push(await addAsset());
  const rate = await admin.call(ratesApi.create, rateInput(api, { is_maintenance: true, ...options.rate }));
  const programme = await admin.call(programmesApi.create, {
    contract_id,
    name: unique(name),
    equipment_group_id: type.id,
    sor_item_id: rate.id,
    sor_recurring_mode_id: MONTHLY,
    tolerance_days: 3,
    supplier_contract_id: api.ids.supplierContract('HBS-FM-BRI'),
    checklist_template_id: options.entries && (await addChecklist(api, options.entries)),
    ...options.programme,
  });
  const key = { contract_id, maintenance_id: programme.id };
  const jobs = async () =>
    (await admin.call(jobsApi.list, { filter: { maintenance_id: equals(programme.id) }, limit: -1 })).items;
  return {
    key,
    programme,
    rate,
    equipment,
    addAsset,
    jobs,
    dates: async () => (await jobs()).map(({ planned_date }) => planned_date),
    schedule: (rule?: Rule) =>
      admin.call(schedulesApi.create, {
        ...key,
        start_date: TODAY,
        end_date: TODAY,
        covers_all: true,
        ...rule,
      }),
    generate: (until?: string) => admin.call(schedulesApi.generate, { ...key, until }),
  };
}

/** A programme with a schedule, which is only today unless the rule says more, and its jobs. */
export async function addPlan(api: TestApi, options?: ProgrammeOptions, rule?: Rule, until?: string) {
  const plan = await addProgramme(api, options);
  const schedule = await plan.schedule(rule);
  await plan.generate(until);
  const ids = (await plan.jobs()).map(({ id }) => id);
  return { ...plan, saved: schedule, ids, id: ids[0]! };
}

export const moveJob = (api: TestApi, id: number, job_status: JobStatus, by = 'officer') =>
  api.as(by).call(jobsApi.move, { id, job_status, remark: 'A reason' });
