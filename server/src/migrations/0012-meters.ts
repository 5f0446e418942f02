export const meters = /* sql */ `
create table meters (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int not null,
  parent_id int references meters,
  utility text not null check (utility in ('Water', 'Electricity')),
  device_tag words not null,
  unit_of_measurement words not null,
  digits int check (digits between 1 and 12),
  serial_number words,
  remark words,
  active boolean not null default true,
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
create unique index meters_tag_key on meters (contract_id, utility, lower(device_tag));
create index on meters (property_id);
create index on meters (parent_id);

create table meter_readings (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  metering_device_id int not null references meters,
  timestamp timestamptz not null,
  value numeric(15, 3) not null check (value >= 0),
  kind text not null check (kind in ('Normal', 'Rollover', 'Swap')),
  -- The meter's at the time, because the one that replaces it may have more.
  rollover_digits int,
  removed_value numeric(15, 3),
  start_value numeric(15, 3),
  consumption numeric(16, 3) check (consumption >= 0),
  remark words,
  recorded_by int not null references users,
  constraint meter_readings_time_key unique (metering_device_id, timestamp),
  check ((kind = 'Rollover') = (rollover_digits is not null)),
  check (num_nonnulls(removed_value, start_value) = case kind when 'Swap' then 2 else 0 end)
);
create index on meter_readings (timestamp, id);
comment on table meter_readings is 'readings';
`;
