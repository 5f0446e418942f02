export const programmes = /* sql */ `
create table checklist_templates (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int references contracts,
  master_id int references checklist_templates on delete set null,
  name words not null,
  description words,
  active boolean not null default true
);
create unique index checklist_templates_name_key on checklist_templates (coalesce(contract_id, 0), lower(name));

create table checklist_groups (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int,
  checklist_template_id int not null references checklist_templates on delete cascade,
  sequence int not null,
  name words not null
);
create unique index checklist_groups_name_key on checklist_groups (checklist_template_id, lower(name));

create table checklist_entries (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int,
  checklist_group_id int not null references checklist_groups on delete cascade,
  sequence int not null,
  label words not null,
  kind text not null check (kind in ('Yes/No', 'Choice', 'Number', 'Text', 'Photo', 'Signature')),
  required boolean not null,
  hint words,
  choices text[] not null,
  min_value numeric(15, 3),
  max_value numeric(15, 3),
  unit words,
  check (max_value >= min_value)
);
create index on checklist_entries (checklist_group_id);

create table recurring_modes (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null,
  every int not null check (every > 0),
  unit text not null check (unit in ('day', 'week', 'month', 'year')),
  -- For comparing modes and for estimates. Dates never come from it.
  times_a_year numeric not null generated always as (
    case unit when 'day' then 365 when 'week' then 52 when 'month' then 12 else 1 end / every::numeric
  ) stored,
  constraint recurring_modes_interval_key unique (every, unit)
);
create unique index recurring_modes_name_key on recurring_modes (lower(name));
insert into recurring_modes (name, every, unit) values
  ('Daily', 1, 'day'), ('Weekly', 1, 'week'), ('Fortnightly', 2, 'week'), ('Monthly', 1, 'month'),
  ('Quarterly', 3, 'month'), ('Half-yearly', 6, 'month'), ('Yearly', 1, 'year'), ('Five-yearly', 5, 'year');

alter table sor_items
  add original_unit_price numeric(14, 2) not null default 0 check (original_unit_price >= 0),
  add description words,
  add description_one words,
  add description_two words,
  add abbreviation words,
  add tag words,
  add remarks words,
  add contract_term_id int references contract_terms,
  add property_id int,
  add location_info words,
  add work_type text check (work_type in ('Preventive', 'Corrective', 'Reactive')),
  add fm_code_id int references fm_codes,
  add fault_type_id int references fault_types,
  add equipment_group_id int references equipment_groups,
  add type_brand_id int references type_brands,
  add model_id int references equipment_models,
  add warranty int check (warranty >= 0),
  add is_maintenance boolean not null default false,
  add standard_reference words,
  add tolerance_period int check (tolerance_period >= 0),
  add sor_recurring_mode_id int references recurring_modes,
  add checklist_template_id int references checklist_templates,
  add pre_condition_checklist_template_id int references checklist_templates,
  add preset_actions text[] not null default '{}',
  add geo_fencing_applicable_states text[] not null default '{}',
  add number_of_required_signature int default 0 check (number_of_required_signature >= 0),
  add checklist_mandatory_complete boolean not null default false,
  add is_pre_condition_checklist_mandatory_complete boolean not null default false,
  add is_allow_auto_fill_checklist_mobile boolean not null default true,
  add is_allow_uploading_photos_gallery_mobile boolean not null default false,
  add is_allow_time_manual boolean not null default false,
  add is_allow_job_end boolean not null default false,
  add is_allow_editing_of_follow_up_after_job_completion boolean not null default false,
  add is_allow_user_to_enter_timestamp_for_issue_action_taken boolean not null default false,
  add is_allow_auto_creating_cwo_from_jobs_issues boolean not null default false,
  add auto_renew_job boolean not null default false,
  add last_activity_to_upcoming_activity boolean not null default false,
  add foreign key (property_id, contract_id) references properties (id, contract_id);
create index on sor_items (sor_group_id);
create index on sor_items (property_id) where property_id is not null;

alter table order_items add fm_code_id int references fm_codes;
create index on order_items (sor_item_id);

create table maintenance_standards (
  id int generated always as identity primary key,
  version int not null default 1,
  code words not null,
  name words not null,
  authority words,
  sor_recurring_mode_id int references recurring_modes,
  checklist_template_id int references checklist_templates,
  description words,
  active boolean not null default true
);
create unique index maintenance_standards_code_key on maintenance_standards (lower(code));

create table programmes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  name words not null,
  equipment_group_id int,
  property_type text,
  sor_item_id int references sor_items,
  maintenance_standard_id int references maintenance_standards,
  sor_recurring_mode_id int references recurring_modes,
  tolerance_days int not null check (tolerance_days >= 0),
  duration_minutes int check (duration_minutes > 0),
  checklist_template_id int references checklist_templates,
  supplier_contract_id int,
  team_in_charge_id int references teams,
  staff_in_charge_id int references users,
  description words,
  active boolean not null default true,
  check (num_nonnulls(equipment_group_id, property_type) = 1),
  foreign key (equipment_group_id, contract_id) references equipment_groups (id, contract_id),
  foreign key (supplier_contract_id, contract_id) references supplier_contracts (id, contract_id)
);
create unique index programmes_name_key on programmes (contract_id, lower(name));
`;
