import * as z from 'zod';
import { type Endpoint, endpoint, field } from '../core';
import { inContract } from './places';
import { priorityName } from './priorities';

export const jobStatusNames = [
  'Pending',
  'Planned',
  'Due',
  'Started',
  'Completed',
  'Verified',
  'Cancelled',
  'Expired',
  'End',
  'Inactive',
] as const;
export type JobStatusName = (typeof jobStatusNames)[number];

/** A job whose work is done, or that is called off, can never expire. */
export const expirableJobStatuses = ['Pending', 'Planned', 'Due', 'Started', 'End'] as const;

export const stampPositions = ['Left', 'Centre', 'Right', 'None'] as const;

const general = {
  /** Whether an order's line may bring its own words and price instead of a rate. */
  allows_free_lines: z.boolean(),
  /** Whether a case or an order must name a service category. */
  requires_category: z.boolean(),
  /** How far back an order may be dated. Null: no limit. */
  backdate_days: field.optional(field.wholeNumber(0, 3650)),
  default_priority: field.optional(priorityName),
  /** Whether the contract and its supplier contracts become Expired on the day after their last term. */
  expires_automatically: z.boolean(),
  /** What happens to an order or an expense that would overspend its budget. Left out, it stays as it is. */
  overspend_rule: field.oneOf(['Warn', 'Block']).optional(),
};

const report = {
  /** Null: the client's name. */
  report_heading: field.optionalText(),
  report_subheading: field.optionalText(400),
  report_footer: field.optionalText(200),
  order_title: field.text(60),
  prints_prices: z.boolean(),
  order_terms: field.optionalText(4000),
  stamp_position: field.oneOf(stampPositions),
  stamp_has_border: z.boolean(),
  stamp_text: field.text(200),
  /** Lines to sign on. */
  stamp_lines: field.wholeNumber(0, 3),
};

const jobStatuses = field.list(field.oneOf(jobStatusNames), jobStatusNames.length);

const maintenance = {
  /** For a programme that has no tolerance of its own or from its rate. */
  default_tolerance_days: field.wholeNumber(0, 365),
  auto_expire_statuses: field.list(field.oneOf(expirableJobStatuses), expirableJobStatuses.length),
  job_editable_statuses: jobStatuses,
  checklist_editable_statuses: jobStatuses,
  issue_editable_statuses: jobStatuses,
  /** How near its place someone must be for a job's geo-fence. */
  geo_fence_metres: field.wholeNumber(10, 10_000).default(200),
};

const settings = z.object({
  contract_id: field.id,
  version: field.version,
  ...general,
  ...report,
  ...maintenance,
});

export type ContractSettings = z.output<typeof settings>;

const saved = inContract.extend({ version: field.version });

function saveEndpoint<Input extends z.ZodType>(
  path: string,
  what: string,
  input: Input,
): Endpoint<Input, typeof settings> {
  return endpoint(`PUT /api/contracts/{contract_id}/${path}`, {
    summary: `Save a contract's ${what}`,
    access: 'contractinfo:update',
    input,
    output: settings,
  });
}

export const contractSettingsApi = {
  get: endpoint('GET /api/contracts/{contract_id}/settings', {
    summary: "Read a contract's settings, report configuration and maintenance settings",
    access: 'contractinfo:read',
    input: inContract,
    output: settings,
  }),
  saveGeneral: saveEndpoint('settings', 'settings', saved.extend(general)),
  saveReport: saveEndpoint('report-config', 'report configuration', saved.extend(report)),
  saveMaintenance: saveEndpoint('maintenance-settings', 'maintenance settings', saved.extend(maintenance)),
  previewReport: endpoint('POST /api/contracts/{contract_id}/report-config/preview', {
    summary: 'Print a specimen work order with a report configuration, without saving it',
    access: 'contractinfo:read',
    input: inContract.extend(report),
    output: 'file',
  }),
};
