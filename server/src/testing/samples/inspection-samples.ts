import { programmesApi } from '@precinct/shared-api/contracts';
import { calendarApi } from '@precinct/shared-api/jobs';
import {
  liftsApi,
  partLocationsApi,
  partReplacementsApi,
  replacedPartsApi,
} from '@precinct/shared-api/lifts';
import { inspectionsApi, safetyDashboardApi, safetyFindingsApi } from '@precinct/shared-api/safety';
import type { Client } from '../client';
import { addChecklist, addProgramme } from '../job-records';
import { addOrder, photo } from '../records';
import { TODAY } from '../stores';
import { belonging, importSamples, make, resourceSamples, staffLookupSample } from './resource-samples';
import { hidden, notFound, sample } from './sample';
import { inContract, MARK, marked, type World } from './world';

const shows = MARK;
const { atLocation, ofContract } = belonging;

// No stranger has a duty on the lift contract.
const caller = ({ api }: World) => api.as('officer');
const lifts = ({ api }: World) => ({ contract_id: api.ids.contract.lifts });
const ofLifts = { scope: hidden, caller, shows: 'LIFT-021A' };
const printed = { scope: notFound, caller, shows: '%PDF' };
const aLift = async (world: World) => ({ ids: [(await caller(world).call(liftsApi.list)).items[0]!.id] });

let asset: Promise<number> | undefined;
const assetId = ({ api, property }: World) =>
  (asset ??= addProgramme(api, { name: MARK, property_id: property.id }).then(
    ({ equipment }) => equipment[0]!.id,
  ));
const replacement = async (world: World) => ({
  ...inContract(world),
  equipment_id: await assetId(world),
  supplier_id: world.api.ids.company.brightline,
});
const part = async (world: World) => ({
  replacement_id: (await make(world, partReplacementsApi.create, replacement)).id,
  sor_item_id: world.api.ids.rate('EL-001'),
  quantity: '1',
});
const withPart = async (world: World) => ({
  id: (await make(world, replacedPartsApi.create, part)).replacement_id,
});

let checklist: Promise<number> | undefined;
const inspection = async (world: World) => ({
  ...inContract(world),
  property_id: world.property.id,
  supplier_id: world.api.ids.company.brightline,
  checklist_template_id: await (checklist ??= addChecklist(world.api, [
    { label: 'Tidy', kind: 'Yes/No', required: false },
    { label: 'Site', kind: 'Photo', required: false },
  ])),
});
async function drafted(world: World) {
  const { id, checklist: sheet } = await make(world, inspectionsApi.create, inspection);
  const [entry, picture] = sheet.content_checklist.map((one) => one.id) as [number, number];
  return {
    safety_job_id: id,
    entry,
    picture,
    finding: { safety_job_id: id, description: MARK, risk_level: 'Low' as const },
  };
}
const inspectionKey = async (world: World) => ({ id: (await drafted(world)).safety_job_id });
const found = async (world: World, by: Client) =>
  (await by.call(safetyFindingsApi.save, (await drafted(world)).finding)).id;

async function halfYear(world: World, by: Client) {
  const { safety_job_id: id, finding } = await drafted(world);
  await by.call(safetyFindingsApi.save, finding);
  await by.call(inspectionsApi.setStatus, { id, status: 'Submitted' });
  return { year: 2026, half: 1 };
}

export const inspectionSamples = [
  sample(liftsApi.list, ofLifts),
  sample(liftsApi.export, ofLifts),
  sample(liftsApi.manufacturers, { ...ofLifts, shows: 'Kestrel' }),
  sample(calendarApi.lifts, { ...ofLifts, input: () => ({ date: TODAY }) }),
  sample(liftsApi.ageReport, printed),
  sample(liftsApi.bcaReport, {
    ...printed,
    input: async (world) => ({ ...(await aLift(world)), start_date: '2026-01-01', end_date: TODAY }),
  }),
  sample(liftsApi.scheduleInspections, {
    scope: notFound,
    caller,
    input: async (world) => ({
      ...(await aLift(world)),
      maintenance_id: (await caller(world).call(programmesApi.list, lifts(world))).items[0]!.id,
      planned_date: '2026-06-01',
    }),
  }),
  ...importSamples(
    liftsApi.importHistory,
    'Tag,Programme,Completed\nLIFT-021A,Monthly lift service,2025-01-06',
    { scope: notFound, templateScope: notFound, params: lifts },
  ).map((one) => ({ ...one, caller })),

  ...resourceSamples(partReplacementsApi, atLocation, replacement),
  sample(partReplacementsApi.setStatus, {
    scope: notFound,
    input: async (world) => ({ ...(await withPart(world)), status: 'Cancelled' as const, remark: 'No' }),
  }),
  sample(partReplacementsApi.raiseOrder, { scope: notFound, input: withPart }),
  sample(partReplacementsApi.massPrint, {
    scope: notFound,
    shows: '%PDF',
    input: async (world) => ({ ids: [(await withPart(world)).id] }),
  }),
  sample(partReplacementsApi.orders, {
    scope: { ...notFound, rivalSupplier: 'hidden' },
    shows,
    input: (world) => addOrder(world.api, world.work).then(() => replacement(world)),
  }),
  ...importSamples(
    partReplacementsApi.import,
    'Tag,Replaced,Supplier,Rate\nMSB-021,2026-01-06,Brightline M&E Services,EL-003',
  ),
  ...resourceSamples(replacedPartsApi, { ...atLocation, create: notFound }, part),
  sample(replacedPartsApi.checkWarranty, {
    scope: notFound,
    input: async (world) => ({
      equipment_id: await assetId(world),
      sor_item_id: world.api.ids.rate('EL-001'),
      date: TODAY,
    }),
  }),
  ...resourceSamples(partLocationsApi, ofContract, (world) => ({ ...inContract(world), name: marked() })),
  staffLookupSample(partLocationsApi.search, MARK),

  ...resourceSamples(inspectionsApi, atLocation, inspection),
  sample(inspectionsApi.setStatus, {
    scope: notFound,
    input: async (world) => ({ ...(await inspectionKey(world)), status: 'Submitted' as const }),
  }),
  sample(inspectionsApi.report, { scope: notFound, shows: '%PDF', input: inspectionKey }),
  sample(inspectionsApi.score, { scope: notFound, input: inspectionKey }),
  sample(inspectionsApi.answer, {
    scope: notFound,
    input: (world) =>
      drafted(world).then(({ safety_job_id, entry }) => ({
        safety_job_id,
        entries: [{ id: entry, value: 'Yes' }],
      })),
  }),
  sample(inspectionsApi.saveEvidence, {
    scope: notFound,
    input: (world) =>
      drafted(world).then(({ safety_job_id, picture }) => ({
        safety_job_id,
        id: picture,
        photos: [photo()],
      })),
  }),
  sample(inspectionsApi.saveRemark, {
    scope: notFound,
    input: (world) =>
      drafted(world).then(({ safety_job_id, entry }) => ({ safety_job_id, id: entry, description: MARK })),
  }),
  sample(safetyFindingsApi.list, {
    scope: hidden,
    shows,
    input: (world, by) => found(world, by).then(() => ({})),
  }),
  sample(safetyFindingsApi.save, { scope: notFound, input: async (world) => (await drafted(world)).finding }),
  sample(safetyFindingsApi.delete, {
    scope: notFound,
    input: async (world, by) => ({ ids: [await found(world, by)] }),
  }),

  sample(safetyDashboardApi.get, { scope: hidden, shows: 'Brightline', input: halfYear }),
  ...[
    safetyDashboardApi.inspections,
    safetyDashboardApi.exportInspections,
    safetyDashboardApi.findings,
    safetyDashboardApi.exportFindings,
  ].map((endpoint) => ({
    endpoint,
    scope: hidden,
    shows,
    input: halfYear,
  })),
];
