export const liftCompliance = /* sql */ `
create table lift_rules (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null unique references contracts on delete cascade,
  service_months int not null check (service_months > 0),
  annual_test_months int not null check (annual_test_months > 0),
  load_test_months int not null check (load_test_months > 0),
  warn_days int not null check (warn_days >= 0)
);
comment on table lift_rules is 'rules of lift compliance';

-- The programmes whose jobs count as a check.
create table lift_programmes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts on delete cascade,
  maintenance_id int not null references programmes on delete cascade,
  kind text not null check (kind in ('service', 'annual_test', 'load_test')),
  unique (maintenance_id, kind)
);
comment on table lift_programmes is 'programmes of lift compliance';

create table lift_certificates (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  equipment_id int not null,
  kind text not null check (kind in ('Service', 'Annual test', 'Load test', 'Permit')),
  reference words,
  issued_on date not null,
  expires_on date check (expires_on >= issued_on),
  check ((kind = 'Permit') = (expires_on is not null)),
  constraint lift_certificates_key unique (equipment_id, kind, issued_on),
  foreign key (equipment_id, contract_id) references equipment (id, contract_id)
);
comment on table lift_certificates is 'lift certificates';

create index on orders (equipment_id) where equipment_id is not null and order_status = 'In Progress';

alter table feedback_natures add is_outage boolean not null default false;
`;
