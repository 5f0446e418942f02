import { z } from 'zod';
import {
  bulkEndpoint,
  column,
  endpoint,
  exportEndpoint,
  field,
  listEndpoint,
  lookupEndpoint,
  option,
  pageOf,
} from '../core';
import { jobStatuses } from '../jobs';

const row = z.object({
  id: column.id(),
  inspection_id: column.text('Garuda id'),
  name: column.text('Inspection'),
  status: column.text('Status in Garuda'),
  starts_at: column.instant('Starts').nullable(),
  ends_at: column.instant('Ends').nullable(),
  drone_facility_id: column.id(),
  facility_name: column.text('Facility'),
  contract_id: column.id().nullable(),
  property_id: column.id().nullable(),
  lft: column.text().nullable(),
  root_path: column.text('Property').nullable(),
  job_id: column.id().nullable(),
  job_number: column.text('Job').nullable(),
  job_status: column.status('Job status', jobStatuses).nullable(),
  time_zone: column.text().nullable(),
});

export type DroneInspection = z.output<typeof row>;

const params = z.object({
  contract_id: field.id.optional(),
  drone_facility_id: field.id.optional(),
  job_id: field.id.optional(),
});

const list = listEndpoint('GET /api/garuda/inspections', {
  noun: ['inspection', 'inspections'],
  access: 'drone_inspection:read',
  row,
  params,
  defaultSort: { column: 'starts_at', direction: 'desc' },
  whyNotSelectable: ({ job_id }) => (job_id ? undefined : 'It is linked to no job'),
});

/** `media` names one picture of one inspection, and is made by the server. */
const document = z.object({ name: z.string(), media: z.string() });
export type DroneDocument = z.output<typeof document>;

const media = field.text(500);
export const mediaSizes = ['thumb', 'preview', 'medium', 'large', 'fullscreen', 'original'] as const;

export const droneInspectionsApi = {
  list,
  export: exportEndpoint(list),
  link: endpoint('POST /api/garuda/inspections', {
    summary:
      'Link a job at a facility to an inspection. Without one, an inspection is made in Garuda for the job',
    access: 'drone_inspection:create',
    input: z.object({ drone_facility_id: field.id, job_id: field.id, id: field.optional(field.id) }),
    output: row,
  }),
  unlink: bulkEndpoint('DELETE /api/garuda/inspections', {
    summary: 'Unlink inspections from their jobs. They stay in Garuda',
    access: 'drone_inspection:delete',
    params,
  }),
  jobs: lookupEndpoint('GET /api/garuda/jobs/search', {
    summary: 'Find a job at a facility that has no inspection yet',
    row: option,
    params: z.object({ drone_facility_id: field.id }),
  }),
  documents: endpoint('GET /api/garuda/documents', {
    summary: "List an inspection's pictures, from Garuda",
    access: 'drone_inspection:read',
    input: field.byId,
    output: pageOf(document),
  }),
  media: endpoint('GET /api/garuda/media', {
    summary: "Download one of an inspection's pictures through the portal",
    access: 'drone_inspection:read',
    input: z.object({ id: field.id, media, size: field.oneOf(mediaSizes).default('large') }),
    output: 'file',
  }),
  attach: endpoint('POST /api/garuda/documents', {
    summary: "Copy pictures to the attachments of the inspection's job",
    access: 'drone_inspection:update',
    input: z.object({ id: field.id, media: field.list(media, 20).min(1, 'Please select a item') }),
    output: z.object({ total: z.number() }),
  }),
};
