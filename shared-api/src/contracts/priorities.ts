import { column, field } from '../core';

/** What work can be given on a contract that has no SLA. */
export const priorities = ['Emergency', 'Urgent', 'Normal', 'Low'] as const;
export type Priority = (typeof priorities)[number];

export const priorityName = field.text(40);

/** Stored with a case or an order when it is raised, so that a later change to the SLA leaves them alone. */
export const slaTargetColumns = {
  sla_id: column.id().nullable(),
  respond_by: column.instant('Respond by').nullable(),
  attend_by: column.instant('Attend by').nullable(),
  complete_by: column.instant('Complete by').nullable(),
};
