import type { Module } from '../../platform';

type Message = NonNullable<Module['constraints']>[string];

const taken = (noun: string, field = 'name', what = field): Message => ({
  field,
  message: `${noun} with this ${what} already exists`,
});
const takenHere = (noun: string): Message => ({ field: 'name', message: `${taken(noun).message} here` });
const overlap: Message = { field: 'start_date', message: 'These dates overlap an earlier term' };

/** What a user is told when the database refuses a duplicate. */
export const constraints: Module['constraints'] = {
  contracts_code_key: taken('A contract', 'code'),
  contract_terms_apart: overlap,
  fm_codes_code_key: taken('An FM code', 'fm_code', 'code'),

  properties_name_key: takenHere('A property'),
  properties_code_key: taken('A property', 'code'),
  property_versions_date_key: taken('A version', 'effective_date', 'date'),
  department_codes_property_key: {
    field: 'property_id',
    message: 'This location has a department code already',
  },
  inventory_sets_name_key: taken('A set'),
  inventory_set_items_name_key: { field: 'items', message: 'Give each item once' },
  room_items_name_key: takenHere('An item'),

  service_categories_name_key: takenHere('A category'),
  fault_types_name_key: takenHere('A fault type'),

  equipment_groups_name_key: takenHere('A type'),
  equipment_tag_key: taken('An asset', 'equipment_tag', 'tag'),
  brands_name_key: taken('A brand'),
  type_brands_brand_key: { field: 'name', message: 'This type has this brand already' },
  equipment_models_name_key: takenHere('A model'),

  sor_groups_name_key: takenHere('A group'),
  sor_items_code_key: taken('A rate', 'sor_code', 'code'),
  recurring_modes_name_key: taken('A recurring mode'),
  recurring_modes_interval_key: taken('A recurring mode', 'every', 'interval'),

  operating_hours_name_key: taken('A set of operating hours'),
  holidays_date_key: taken('A holiday', 'date'),
  priority_sets_title_key: taken('A priority set', 'priority_title', 'title'),
  priority_times_name_key: { field: 'priority_options', message: 'Give each priority once' },
  slas_priority_key: {
    field: 'priority_name',
    message: 'This priority has an SLA already. Change its name or its category',
  },

  checklist_templates_name_key: taken('A checklist'),
  checklist_groups_name_key: takenHere('A group'),
  maintenance_standards_code_key: taken('A standard', 'code'),
  programmes_name_key: taken('A programme'),

  supplier_contracts_code_key: taken('A supplier contract', 'code'),
  supplier_terms_apart: overlap,
  supplier_prices_date_key: taken('A price for this rate', 'effective_date', 'date'),
  creditor_codes_date_key: taken('A creditor code', 'effective_date', 'date'),
};
