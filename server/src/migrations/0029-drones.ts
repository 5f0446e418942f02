export const drones = /* sql */ `
create table drone_facilities (
  id int generated always as identity primary key,
  version int not null default 1,
  facility_id text not null unique,
  name words not null,
  address words,
  status words not null,
  contract_id int,
  property_id int constraint drone_facilities_property_key unique,
  foreign key (property_id, contract_id) references properties (id, contract_id) match full
);

create table drone_inspections (
  id int generated always as identity primary key,
  version int not null default 1,
  inspection_id text not null unique,
  drone_facility_id int not null references drone_facilities,
  name words not null,
  status words not null,
  starts_at timestamptz,
  ends_at timestamptz,
  job_id int constraint drone_inspections_job_key unique references jobs on delete set null
);
create index on drone_inspections (drone_facility_id);

create table drone_sync (
  only_row boolean primary key default true check (only_row),
  synced_at timestamptz,
  sync_error text
);
insert into drone_sync default values;
`;
