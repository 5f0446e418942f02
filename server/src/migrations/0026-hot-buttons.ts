export const hotButtons = /* sql */ `
create table hot_buttons (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int not null references properties,
  case_number words not null unique,
  status text not null default 'New' check (status in ('New', 'In Progress', 'Completed', 'Closed')),
  division words,
  feedback_detail words not null,
  other_locations words,
  priority_name text not null,
  sla_id int references slas,
  respond_by timestamptz,
  attend_by timestamptz,
  complete_by timestamptz,
  deliverables words,
  proposed_timeline words,
  completion_rate int not null check (completion_rate between 0 and 100),
  avenue_of_feedback text not null,
  nature_of_feedback words,
  requestor_name words,
  user_id int references users,
  work_order_id int references orders on delete set null,
  expiry_date date,
  -- The expiry date whose passing has been told, so that a new date is told again.
  told_expiry_date date,
  reported_at timestamptz not null,
  recorded_at timestamptz not null,
  recorded_by int not null references users,
  completed_at timestamptz
);
create index on hot_buttons (contract_id, reported_at);
create index on hot_buttons (work_order_id);
comment on table hot_buttons is 'hot-button cases';

create table hot_button_subjects (
  id int generated always as identity primary key,
  version int not null default 1,
  hot_button_id int not null references hot_buttons on delete cascade,
  position int not null,
  property_id int references properties,
  service_category_id int references service_categories,
  equipment_id int references equipment,
  check (num_nonnulls(property_id, service_category_id, equipment_id) = 1)
);
create index on hot_button_subjects (hot_button_id);
comment on table hot_button_subjects is 'hot-button cases';

create table hot_button_links (
  id int generated always as identity primary key,
  version int not null default 1,
  hot_button_id int not null references hot_buttons on delete cascade,
  case_id int not null references cases,
  unique (hot_button_id, case_id)
);
create index on hot_button_links (case_id);
comment on table hot_button_links is 'hot-button cases';
`;
