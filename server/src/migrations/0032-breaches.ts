export const breaches = /* sql */ `
create table damage_rates (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  supplier_contract_id int not null references supplier_contracts on delete cascade,
  -- Null: every priority that has no rate of its own.
  priority words,
  rate numeric(14, 2) not null check (rate > 0),
  per_minutes int not null check (per_minutes > 0),
  max_amount numeric(14, 2) check (max_amount >= rate),
  -- An order that was completed before this is not charged.
  created_at timestamptz not null
);
create unique index damage_rates_key on damage_rates (supplier_contract_id, lower(coalesce(priority, '')));
comment on table damage_rates is 'rates of damages';

-- Nobody is the author of damages that a missed SLA drafted.
alter table damages alter created_by drop not null;
alter table damages add disputed_by int references users;
create index on damages (order_id) where order_id is not null;

-- The clock and the rate as they stood when the damages were worked out.
create table breach_workings (
  id int generated always as identity primary key,
  version int not null default 1,
  damages_id int not null unique references damages on delete cascade,
  priority words not null,
  hours text,
  started_at timestamptz not null,
  due_at timestamptz not null,
  completed_at timestamptz not null,
  minutes_allowed int not null,
  minutes_late int not null check (minutes_late > 0),
  not_counted text[] not null,
  rate numeric(14, 2) not null,
  per_minutes int not null,
  max_amount numeric(14, 2),
  -- The order turned out not to be late, so it can be charged if it is late after all.
  is_withdrawn boolean not null default false
);
comment on table breach_workings is 'workings of damages';
`;
