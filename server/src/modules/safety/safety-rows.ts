import type { InspectionRow, SafetyFinding } from '@precinct/shared-api/safety';
import { type Expression, sql } from 'kysely';
import {
  type Actor,
  atProperty,
  type Condition,
  type Context,
  isStaff,
  scope,
  type Stored,
} from '../../platform';
import { LOCATION } from '../contracts';

export const IS_SUBMITTED: Condition = sql<boolean>`inspection.status <> 'Draft'`;

/** The supplier that was inspected sees an inspection once it is submitted. */
function inScope(actor: Actor): Condition {
  const columns = {
    contract: 'inspection.contract_id',
    subtree: atProperty('inspection.property_id'),
    supplier: 'inspection.supplier_id',
  };
  return sql<boolean>`${scope(actor, 'safety_inspection:read', columns)} and (${sql.lit(isStaff(actor))} or ${IS_SUBMITTED})`;
}

export type StoredInspection = InspectionRow & Stored<'safety_inspections'>;

/** In both, the condition may use `inspection`. */
export function inspectionRows({ db, actor }: Context, condition: Condition): Expression<StoredInspection> {
  return db
    .selectFrom('safety_inspections as inspection')
    .innerJoin('contracts', 'contracts.id', 'inspection.contract_id')
    .innerJoin('properties', 'properties.id', 'inspection.property_id')
    .leftJoin('equipment', 'equipment.id', 'inspection.equipment_id')
    .leftJoin('organizations', 'organizations.id', 'inspection.supplier_id')
    .leftJoin('users as submitter', 'submitter.id', 'inspection.submitted_by_id')
    .leftJoin('users as acknowledger', 'acknowledger.id', 'inspection.acknowledged_by_id')
    .selectAll('inspection')
    .select([
      ...LOCATION,
      'time_zone',
      'equipment_tag as equipment_lift_number',
      'organizations.name as supplier',
    ])
    .select(['submitter.name as submitted_by', 'acknowledger.name as acknowledged_by'])
    .select(
      sql<number>`(select count(*) from safety_findings where safety_job_id = inspection.id)`.as(
        'number_of_infringements',
      ),
    )
    .where(inScope(actor))
    .where(condition);
}

export function findingRows(
  { db, actor }: Context,
  condition: Condition,
): Expression<SafetyFinding & { remark_id: number }> {
  return db
    .selectFrom('safety_findings as finding')
    .innerJoin('safety_inspections as inspection', 'inspection.id', 'finding.safety_job_id')
    .innerJoin('remarks', 'remarks.id', 'finding.remark_id')
    .innerJoin('contracts', 'contracts.id', 'inspection.contract_id')
    .innerJoin('properties', 'properties.id', 'inspection.property_id')
    .leftJoin('organizations', 'organizations.id', 'inspection.supplier_id')
    .leftJoin('users', 'users.id', 'finding.responsible_person_by_id')
    .leftJoin('issues', 'issues.remark_id', 'finding.remark_id')
    .selectAll('finding')
    .select([
      ...LOCATION,
      'inspection.contract_id',
      'inspection.property_id',
      'job_number',
      'inspection_date',
      'remarks.description',
    ])
    .select(['organizations.name as supplier', 'users.name as responsible_person'])
    .select(['issues.id as issue_id', 'issue_number', 'issues.status as issue_status'])
    .where(inScope(actor))
    .where(condition);
}
