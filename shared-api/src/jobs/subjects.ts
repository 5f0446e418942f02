import * as z from 'zod';
import { byContract, inContract, locationColumns } from '../contracts/places';
import {
  type AccessRule,
  bulkResult,
  column,
  type Endpoint,
  endpoint,
  exportEndpoint,
  field,
  importEndpoints,
  listEndpoint,
  lookupEndpoint,
  option,
  selectionShape,
} from '../core';
import { generated } from './schedules';

/** What has been done to an asset or a place and what comes next, under one programme or under any. */
export const activityColumns = {
  last_activity: column.date('Last activity').nullable(),
  upcoming_activity: column.date('Upcoming activity').nullable(),
  /** The id of the upcoming job. The columns after it are that job's. */
  coming_job: column.id().nullable(),
  maint_description: column.text('Programme').nullable(),
  contractor: column.text('Supplier').nullable(),
  team_in_charge_name: column.text('Team').nullable(),
  staff_in_charge_name: column.text('In charge').nullable(),
};

export const assetScheduleRow = z.object({
  ...locationColumns,
  equipment_tag: column.text('Tag'),
  name: column.text('Name'),
  equipment_group: column.text('Type'),
  ...activityColumns,
  status: column.text('Status'),
  postal_code: column.text('Postal code').nullable(),
  manufacturer: column.text('Manufacturer').nullable(),
  model: column.text('Model').nullable(),
  installation_date: column.date('Installed').nullable(),
  age: column.number('Age (years)').nullable(),
});

const propertyRow = z.object({
  ...locationColumns,
  name: column.text('Name'),
  type_abbreviation: column.text('Type'),
  street_no: column.text('Block').nullable(),
  street_name: column.text('Street').nullable(),
  postal_code: column.text('Postal code').nullable(),
  ...activityColumns,
});

export type AssetScheduleRow = z.output<typeof assetScheduleRow>;
export type PropertyScheduleRow = z.output<typeof propertyRow>;

export const whyHasJob = ({ coming_job }: { coming_job: number | null }): string | undefined =>
  coming_job === null ? undefined : 'It has an upcoming job';

/** With a programme, the list has what that programme is for. */
export const subjectParams = byContract.extend({ maintenance_id: field.id.optional() });
export const subjectSelection = subjectParams.extend({ ...selectionShape, maintenance_id: field.id });
export type SubjectSelection = z.output<typeof subjectSelection>;

const READ: AccessRule = {
  access: 'maintenance_schedule:read',
  alsoOpenTo: ['lift_inspection_scheduling:read'],
};

const assets = listEndpoint('GET /api/maintenance/schedule/equipments', {
  noun: ['asset', 'assets'],
  ...READ,
  row: assetScheduleRow,
  params: subjectParams,
  defaultSort: { column: 'equipment_tag', direction: 'asc' },
  whyNotSelectable: whyHasJob,
});

const properties = listEndpoint('GET /api/properties/schedule', {
  noun: ['property', 'properties'],
  access: 'maintenance_schedule:read',
  row: propertyRow,
  params: subjectParams,
  defaultSort: { column: 'root_path', direction: 'asc' },
  whyNotSelectable: whyHasJob,
});

const scheduleInput = subjectSelection.extend({
  start_date: field.date,
  end_date: field.date,
  spread_days: field.wholeNumber(1, 366).default(1),
});
const scheduled = bulkResult.extend(generated.shape);

const scheduleEndpoint = (
  path: `/${string}`,
  what: string,
): Endpoint<typeof scheduleInput, typeof scheduled> =>
  endpoint(`POST ${path}`, {
    summary: `Schedule the selected ${what} at the programme's own recurrence, and make their jobs`,
    access: 'maintenance_schedule:create',
    input: scheduleInput,
    output: scheduled,
  });

const counted = z.object({ total: z.number() });

export const assetSchedulesApi = {
  list: assets,
  export: exportEndpoint(assets),
  schedule: scheduleEndpoint('/api/equipment/generate-jobs', 'assets'),
  countScheduled: endpoint('POST /api/equipment/check-existing-schedule-job', {
    summary: "Count the selected assets that are in one of the programme's schedules that has not ended",
    ...READ,
    input: subjectSelection,
    output: counted,
  }),
  countExpired: endpoint('POST /api/equipment/check-expired-jobs-rescheduling', {
    summary:
      "Count the selected assets' Expired jobs under the programme, which could be rescheduled instead",
    ...READ,
    input: subjectSelection,
    output: counted,
  }),
  import: importEndpoints('/api/equipment/import-generate-jobs', {
    noun: 'planned jobs on equipment',
    access: 'maintenance_schedule:create',
    alsoOpenTo: ['lift_inspection_scheduling:create'],
    params: inContract,
  }),
};

export const propertySchedulesApi = {
  list: properties,
  export: { ...exportEndpoint(properties), path: '/api/properties/export_schedule' },
  schedule: scheduleEndpoint('/api/properties/generate-jobs-property-schedule', 'properties'),
  countScheduled: endpoint('POST /api/properties/check-existing-property-schedule-job', {
    summary: "Count the selected properties that are in one of the programme's schedules that has not ended",
    access: 'maintenance_schedule:read',
    input: subjectSelection,
    output: counted,
  }),
  import: importEndpoints('/api/properties/hdb-inspection/import', {
    noun: 'planned inspections of blocks',
    access: 'maintenance_schedule:create',
    params: inContract,
  }),
};

export const subjectLookup = lookupEndpoint('GET /api/maintenance/{maintenance_id}/subjects/search', {
  summary: 'Find one of the assets or places that a programme is for',
  row: option,
  params: z.object({ maintenance_id: field.id }),
});
