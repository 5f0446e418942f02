import { equipmentApi } from '@precinct/shared-api/contracts';
import { defineList, given, readable } from '../../../platform';

const CHANGE_NAMES: Record<string, string> = {
  equipment_tag: 'tag',
  name: 'name',
  equipment_group_id: 'type',
  type_brand_id: 'brand',
  model_id: 'model',
  serial_number: 'serial number',
  installation_date: 'installation date',
  warranty_end: 'warranty',
  description: 'description',
  service_tags: 'service tags',
  manufacturer_tags: 'manufacturer tags',
  custom_fields: 'custom fields',
};

/** What an asset's history says of a change to it. */
export function eventsFor(
  id: number,
  changes: { status?: string; property_id?: number },
  move: () => [from: string, to: string],
): { id: number; action: string; remark?: string }[] {
  const details = Object.keys(changes).flatMap((key) => CHANGE_NAMES[key] ?? []);
  return [
    changes.property_id ? { id, action: 'Moved', remark: `From ${move().join(' to ')}` } : [],
    changes.status ? { id, action: `Marked ${changes.status}` } : [],
    details.length > 0 ? { id, action: 'Edited', remark: `Changed: ${details.join(', ')}` } : [],
  ].flat();
}

export const historyList = defineList(equipmentApi.histories, ({ db, actor }, params) =>
  db
    .selectFrom('activity_logs as log')
    .innerJoin('equipment', 'equipment.id', 'log.work_item_id')
    .innerJoin('properties', 'properties.id', 'equipment.property_id')
    .innerJoin('contracts', 'contracts.id', 'equipment.contract_id')
    .leftJoin('users', 'users.id', 'log.actor_id')
    .select(['log.id', 'log.time_stamp', 'log.action', 'log.remark', 'users.name as actor'])
    .select(['equipment.contract_id', 'equipment.id as equipment_id', 'equipment_tag', 'contracts.time_zone'])
    .where('work_item_type', '=', 'equipment')
    .where(readable(actor, equipmentApi, 'equipment', params, 'properties.lft'))
    .where(given('equipment.id', params.equipment_id)),
);
