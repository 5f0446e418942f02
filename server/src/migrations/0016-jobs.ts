export const jobs = /* sql */ `
alter table checklist_entries add failing_choices text[] not null default '{}';
alter table contract_settings add geo_fence_metres int not null default 200 check (geo_fence_metres > 0);
alter table programmes add unique (id, contract_id);

-- A copy never changes, so all the records that were made from the same state of a template share one.
create table checklist_copies (
  id int generated always as identity primary key,
  fingerprint text not null unique,
  name words not null
);

create table checklist_copy_entries (
  id int generated always as identity primary key,
  checklist_copy_id int not null references checklist_copies,
  sequence int not null,
  group_name words not null,
  label words not null,
  kind text not null check (kind in ('Yes/No', 'Choice', 'Number', 'Text', 'Photo', 'Signature')),
  required boolean not null,
  hint words,
  choices text[] not null,
  failing_choices text[] not null,
  min_value numeric(15, 3),
  max_value numeric(15, 3),
  unit words,
  unique (checklist_copy_id, sequence)
);

create table checklist_answers (
  id int generated always as identity primary key,
  version int not null default 1,
  work_item_type text not null,
  work_item_id int not null,
  entry_id int not null references checklist_copy_entries,
  value words not null,
  result text check (result in ('Pass', 'Fail')),
  answered_by int not null references users,
  answered_at timestamptz not null,
  unique (work_item_type, work_item_id, entry_id)
);

-- What a job copies from its programme and its rate. It is shared in the same way.
create table job_rules (
  id int generated always as identity primary key,
  fingerprint text not null unique,
  sor_item_id int references sor_items,
  service_category_id int references service_categories,
  instructions words,
  flags text[] not null,
  preset_actions text[] not null,
  geo_fencing_applicable_states text[] not null,
  number_of_required_signature int not null,
  checklist_id int references checklist_copies,
  pre_condition_id int references checklist_copies
);
comment on table job_rules is 'jobs';

create table schedules (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  maintenance_id int not null,
  start_date date not null,
  end_date date not null,
  pattern text not null check (pattern in ('Interval', 'Weekdays', 'Nth weekday')),
  every int not null check (every > 0),
  unit text not null check (unit in ('day', 'week', 'month', 'year')),
  weekdays int[] not null,
  nth int not null check (nth between 1 and 5),
  is_floating boolean not null,
  non_working_day text not null check (non_working_day in ('Keep', 'Next working day', 'Previous working day')),
  operating_hour_id int references operating_hours,
  rule words not null,
  covers_all boolean not null,
  spread_days int not null check (spread_days > 0),
  generated_until date,
  check (end_date >= start_date),
  foreign key (maintenance_id, contract_id) references programmes (id, contract_id)
);
create index on schedules (maintenance_id);

create table schedule_subjects (
  id int generated always as identity primary key,
  schedule_id int not null references schedules on delete cascade,
  equipment_id int references equipment on delete cascade,
  property_id int references properties on delete cascade,
  subject_id int not null generated always as (coalesce(equipment_id, property_id)) stored,
  -- Its dates are counted from here.
  start_date date not null,
  unique (schedule_id, subject_id),
  check (num_nonnulls(equipment_id, property_id) = 1)
);
create index on schedule_subjects (equipment_id);
create index on schedule_subjects (property_id) where property_id is not null;

create table projects (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  supplier_contract_id int not null,
  maintenance_id int not null,
  code words not null,
  name words not null,
  start_date date not null,
  end_date date not null,
  description words,
  check (end_date >= start_date),
  foreign key (supplier_contract_id, contract_id) references supplier_contracts (id, contract_id),
  foreign key (maintenance_id, contract_id) references programmes (id, contract_id)
);
create unique index projects_code_key on projects (contract_id, lower(code));

create table jobs (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  property_id int not null,
  equipment_id int references equipment,
  -- The asset, or for a job on a place, the place.
  subject_id int not null generated always as (coalesce(equipment_id, property_id)) stored,
  maintenance_id int not null references programmes,
  job_rule_id int not null references job_rules,
  schedule_id int references schedules,
  project_id int references projects,
  previous_job_id int references jobs on delete set null,
  job_number text collate "C" not null unique,
  job_status text not null check (job_status in (
    'Pending', 'Planned', 'Due', 'Started', 'End', 'Completed', 'Verified', 'Expired', 'Cancelled', 'Inactive'
  )),
  origin text not null check (origin in ('Schedule', 'Renewal', 'One-off', 'Clone', 'Project', 'Import')),
  occurrence_date date not null,
  planned_date date not null,
  tolerance_days int not null check (tolerance_days >= 0),
  due_from date not null generated always as (planned_date - tolerance_days) stored,
  due_by date not null generated always as (planned_date + tolerance_days) stored,
  -- A job that is reopened or put back does not expire before this.
  grace_until date,
  supplier_id int references organizations,
  team_in_charge_id int references teams,
  staff_in_charge_id int references users,
  order_id int references orders on delete set null,
  created_at timestamptz not null,
  started_at timestamptz,
  ended_at timestamptz,
  completed_at timestamptz,
  completed_by int references users,
  endorsed_at timestamptz,
  endorsed_by int references users,
  verified_at timestamptz,
  verified_by int references users,
  is_late boolean not null default false,
  score numeric(5, 2),
  check ((job_status in ('Completed', 'Verified')) = (completed_at is not null)),
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
create unique index on jobs (schedule_id, subject_id, occurrence_date) where schedule_id is not null;
create unique index on jobs (previous_job_id) where previous_job_id is not null;
create index on jobs (planned_date, id);
create index on jobs (contract_id, job_status, planned_date);
create index on jobs (equipment_id, planned_date) where equipment_id is not null;
create index on jobs (property_id);
create index on jobs (order_id) where order_id is not null;
create index on jobs (project_id) where project_id is not null;

alter table order_items add foreign key (job_id) references jobs on delete set null;
create index on order_items (job_id) where job_id is not null;

create table issues (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  property_id int not null,
  equipment_id int references equipment,
  supplier_id int references organizations,
  service_category_id int references service_categories,
  source text not null check (source in ('Checklist', 'Work finding', 'Safety inspection')),
  job_id int references jobs,
  entry_id int references checklist_copy_entries,
  safety_job_id int,
  -- The finding that raised it.
  remark_id int references remarks,
  issue_number words not null unique,
  status text not null check (status in ('Open', 'In Progress', 'Resolved', 'Closed')),
  description words not null,
  priority words not null,
  sla_id int references slas,
  respond_by timestamptz,
  attend_by timestamptz,
  complete_by timestamptz,
  -- A failing answer raised it, so correcting that answer takes it back.
  is_automatic boolean not null default false,
  raised_by int not null references users,
  raised_at timestamptz not null,
  resolved_at timestamptz,
  unique (id, contract_id),
  constraint issues_entry_key unique (job_id, entry_id),
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
create index on issues (contract_id, status);
create index on issues (property_id);
create unique index issues_remark_key on issues (remark_id) where remark_id is not null;

alter table orders add issue_id int, add foreign key (issue_id, contract_id) references issues (id, contract_id);
create unique index orders_issue_key on orders (issue_id) where issue_id is not null and order_status <> 'Cancelled';
`;
