import { anyOf, type Condition, datesBetween, equals, field, type Filter } from '@precinct/shared-api';
import { doneJobStatuses, openJobStatuses } from '@precinct/shared-api/jobs';
import type { AddressValues } from '@precinct/shared-ui';

export const statusGroups = [
  { value: 'due', label: 'To do', statuses: openJobStatuses },
  { value: 'completed', label: 'Completed', statuses: doneJobStatuses },
  { value: 'expired', label: 'Expired', statuses: ['Expired'] },
  { value: 'all', label: 'All', statuses: undefined },
] as const;

export const statusGroupIn = (address: AddressValues): (typeof statusGroups)[number] =>
  statusGroups.find(({ value }) => value === address.text('status')) ?? statusGroups[0];

function plannedIn(address: AddressValues): Condition | undefined {
  const [from, to] = ['from', 'to'].map((name) => field.date.safeParse(address.text(name)).data);
  if (from && to) return datesBetween(from, to);
  const value = from ?? to;
  return value ? { type: 'date', function: from ? 'after' : 'before', value } : undefined;
}

/** The map and the job list are given the same filter, so that their counts agree. */
export function mapFilter(address: AddressValues): Filter {
  const { statuses } = statusGroupIn(address);
  const programme = address.whole('programme');
  const planned_date = plannedIn(address);
  return {
    ...(statuses && { job_status: anyOf(statuses) }),
    ...(programme && { maintenance_id: equals(programme) }),
    ...(planned_date && { planned_date }),
  };
}
