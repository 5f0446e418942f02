import { inUseStatuses } from '@precinct/shared-api/contracts';
import { sql } from 'kysely';
import type { Condition } from '../../../platform';

/** For a query that joins `equipment` and its `contracts`. */
export const IS_LIFT: Condition = sql<boolean>`(contracts.kind = 'Lift' and equipment.status in (${sql.join(inUseStatuses.map((status) => sql.lit(status)))}))`;

/** Of `equipment`: it is in service, and nobody is at work on it. */
export const IS_RUNNING: Condition = sql<boolean>`(equipment.status = 'Active'
  and not exists (select from jobs where equipment_id = equipment.id and job_status = 'Started')
  and not exists (select from orders where equipment_id = equipment.id and order_status = 'In Progress'))`;

/** Of `jobs`, joined to their `contracts`: the day on which the work was done, if it was. */
export const DONE_ON = sql<
  string | null
>`(case when completed_at is not null then coalesce(ended_at, completed_at) at time zone contracts.time_zone end)::date`;

/** Of `lift_certificates`. A lift's newest permit replaces the others, even if it expires sooner. */
export const IS_NOT_REPLACED: Condition = sql<boolean>`(lift_certificates.kind <> 'Permit' or not exists (
  select from lift_certificates newer
  where newer.equipment_id = lift_certificates.equipment_id and newer.kind = 'Permit' and newer.issued_on > lift_certificates.issued_on
))`;
