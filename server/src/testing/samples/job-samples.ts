import { equals } from '@precinct/shared-api';
import {
  fieldWorkApi,
  issuesApi,
  jobActionsApi,
  jobChecklistsApi,
  jobsApi,
  workFindingsApi,
} from '@precinct/shared-api/jobs';
import { moveJob } from '../job-records';
import { orderInput, photo } from '../records';
import { make, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { jobFilter, ofJob, plan } from './sample-job';
import { inContract, MARK, type World } from './world';

const shows = MARK;

const selected = async (world: World) => ({ ids: (await plan(world)).ids });

const jobKey = ofJob(({ id }) => ({ id }));
const raised = async (world: World) => (await make(world, jobActionsApi.raiseOrders, selected)).orders[0]!.id;

export const jobSamples = [
  sample(fieldWorkApi.jobs, {
    scope: hidden,
    shows,
    caller: ({ api }) => api.as('technician'),
    input: ofJob(() => ({})),
  }),
  sample(fieldWorkApi.asset, {
    scope: notFound,
    shows,
    input: ofJob(({ equipment }) => ({ id: equipment[0]!.id })),
  }),
  sample(fieldWorkApi.send, {
    scope: notFound,
    shows: 'Saved',
    input: ofJob(({ id }) => ({
      key: 'a-key-from-a-phone',
      job_id: id,
      seen_status: 'Due' as const,
      age_seconds: 5,
      action: { kind: 'note' as const, description: MARK },
    })),
  }),
  sample(jobsApi.list, { scope: hidden, shows, input: jobFilter }),
  sample(jobsApi.export, { scope: hidden, shows, input: jobFilter }),
  sample(jobsApi.ofContract, {
    scope: { ...hidden, otherContract: 404 },
    shows,
    input: ofJob(({ id, key }) => ({ ...key, filter: { id: equals(id) } })),
  }),
  sample(jobsApi.ofOrder, {
    scope: hidden,
    shows,
    input: async (world) => ({ order_id: await raised(world) }),
  }),
  sample(jobsApi.get, { scope: notFound, shows, input: jobKey }),
  sample(jobsApi.report, { scope: notFound, shows: '%PDF', input: jobKey }),
  sample(jobsApi.regenerateReport, { scope: notFound, shows: '%PDF', input: jobKey }),
  sample(jobsApi.move, {
    scope: notFound,
    input: async (world) => ({ id: (await plan(world)).id, job_status: 'Started' as const }),
  }),
  sample(jobsApi.setPlannedDate, {
    scope: notFound,
    input: async (world) => ({ id: (await plan(world)).id, planned_date: '2026-05-05' }),
  }),
  sample(jobsApi.saveRemark, {
    scope: notFound,
    input: ofJob(({ id }) => ({ id, remark_type: 'JobActionTaken' as const, description: MARK })),
  }),
  sample(jobsApi.resetRemarks, {
    scope: notFound,
    input: ofJob(({ id }) => ({ id, remark_type: 'JobActionTaken' as const })),
  }),

  sample(jobActionsApi.assign, {
    scope: notFound,
    input: async (world) => ({ ...(await selected(world)), supplier_id: world.api.ids.company.brightline }),
  }),
  sample(jobActionsApi.setStatus, {
    scope: notFound,
    input: async (world) => ({ ...(await selected(world)), job_status: 'Completed' as const }),
  }),
  sample(jobActionsApi.reschedule, {
    scope: notFound,
    input: async (world) => ({ ...(await selected(world)), days: 2 }),
  }),
  sample(jobActionsApi.clone, {
    scope: notFound,
    input: ofJob(({ ids }) => ({ ids, planned_date: '2026-05-05' })),
  }),
  sample(jobActionsApi.delete, { scope: notFound, input: selected }),
  sample(jobActionsApi.checkOrders, { scope: notFound, shows, input: ofJob(({ ids }) => ({ ids })) }),
  sample(jobActionsApi.raiseOrders, { scope: notFound, input: selected }),
  sample(jobActionsApi.addToOrder, {
    scope: notFound,
    input: async (world) => ({ ...(await selected(world)), work_order_id: await raised(world) }),
  }),
  sample(jobActionsApi.massPrint, { scope: notFound, shows: '%PDF', input: ofJob(({ ids }) => ({ ids })) }),
  sample(jobActionsApi.contractOf, { scope: notFound, input: ofJob(({ ids }) => ({ ids })) }),
  sample(jobActionsApi.openOrders, { scope: hidden, shows }),
  staffLookupSample(jobActionsApi.people, 'Nurul Aisyah', (world) => ({
    ...inContract(world),
    search: 'Nurul',
  })),
  sample(jobActionsApi.programmes, {
    scope: { ...hidden, otherSubtree: 'shared' },
    shows,
    input: () => ({ search: MARK }),
  }),

  sample(jobChecklistsApi.get, {
    scope: notFound,
    shows,
    input: ofJob(({ id, key }) => ({ id, contract_id: key.contract_id })),
  }),
  sample(jobChecklistsApi.score, { scope: notFound, input: jobKey }),
  sample(jobChecklistsApi.answer, {
    scope: notFound,
    input: ofJob(({ job_id, entry }) => ({ job_id, entries: [{ id: entry, value: 'Yes' }] })),
  }),
  sample(jobChecklistsApi.answerPreCondition, {
    scope: notFound,
    input: ofJob(({ job_id, before }) => ({ job_id, entries: [{ id: before, value: 'Yes' }] })),
  }),
  sample(jobChecklistsApi.saveEvidence, {
    scope: notFound,
    input: ofJob(({ job_id, picture }) => ({ id: picture, job_id, photos: [photo()] })),
  }),
  sample(jobChecklistsApi.saveFollowUp, {
    scope: notFound,
    input: ofJob(({ job_id, entry }) => ({ id: entry, job_id, description: MARK })),
  }),
  sample(jobChecklistsApi.raiseIssue, {
    scope: notFound,
    input: ofJob(({ job_id, entry }) => ({ id: entry, job_id, description: MARK })),
  }),
  sample(jobChecklistsApi.endorse, {
    scope: notFound,
    input: async (world) => ({ id: (await moveJob(world.api, (await plan(world)).id, 'Completed')).id }),
  }),
  sample(workFindingsApi.list, { scope: hidden, shows }),
  sample(workFindingsApi.save, {
    scope: notFound,
    input: ofJob(({ job_id }) => ({ job_id, description: MARK })),
  }),
  sample(workFindingsApi.delete, {
    scope: notFound,
    input: ofJob(async ({ job_id }, caller) => ({
      ids: [(await caller.call(workFindingsApi.save, { job_id, description: MARK })).id],
    })),
  }),

  sample(issuesApi.list, { scope: hidden, shows }),
  sample(issuesApi.export, { scope: hidden, shows }),
  sample(issuesApi.get, { scope: notFound, shows, input: ofJob(({ issue }) => issue) }),
  sample(issuesApi.update, { scope: notFound, input: ofJob(({ issue }) => ({ ...issue, priority: 'Low' })) }),
  sample(issuesApi.saveRemark, {
    scope: notFound,
    input: ofJob(({ issue }) => ({ ...issue, description: MARK })),
  }),
  sample(issuesApi.createOrder, {
    scope: notFound,
    input: (world, caller) =>
      ofJob(({ issue }) => ({ ...orderInput(world.api), issue_id: issue.id }))(world, caller),
  }),
];
