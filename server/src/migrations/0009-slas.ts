export const slas = /* sql */ `
create table operating_hours (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int references contracts,
  name words not null,
  closed_on_holidays boolean not null,
  summary words not null
);
create unique index operating_hours_name_key on operating_hours (coalesce(contract_id, 0), lower(name));

create table opening_periods (
  id int generated always as identity primary key,
  version int not null default 1,
  operating_hour_id int not null references operating_hours on delete cascade,
  weekday int not null check (weekday between 1 and 7),
  opens time not null,
  closes time not null,
  check (closes > opens)
);
create index on opening_periods (operating_hour_id);

create table holidays (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int references contracts on delete cascade,
  date date not null,
  name words not null
);
create unique index holidays_date_key on holidays (coalesce(contract_id, 0), date);

-- Singapore's, as its Ministry of Manpower lists them. A Sunday holiday gives the Monday too.
insert into holidays (date, name) values
  ('2026-01-01', 'New Year''s Day'), ('2026-02-17', 'Chinese New Year'), ('2026-02-18', 'Chinese New Year'),
  ('2026-03-21', 'Hari Raya Puasa'), ('2026-04-03', 'Good Friday'), ('2026-05-01', 'Labour Day'),
  ('2026-05-27', 'Hari Raya Haji'), ('2026-05-31', 'Vesak Day'), ('2026-06-01', 'Vesak Day (observed)'),
  ('2026-08-09', 'National Day'), ('2026-08-10', 'National Day (observed)'), ('2026-11-08', 'Deepavali'),
  ('2026-11-09', 'Deepavali (observed)'), ('2026-12-25', 'Christmas Day'),
  ('2027-01-01', 'New Year''s Day'), ('2027-02-06', 'Chinese New Year'), ('2027-02-07', 'Chinese New Year'),
  ('2027-02-08', 'Chinese New Year (observed)'), ('2027-03-10', 'Hari Raya Puasa'), ('2027-03-26', 'Good Friday'),
  ('2027-05-01', 'Labour Day'), ('2027-05-17', 'Hari Raya Haji'), ('2027-05-20', 'Vesak Day'),
  ('2027-08-09', 'National Day'), ('2027-10-28', 'Deepavali'), ('2027-12-25', 'Christmas Day');

create table priority_sets (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int references contracts,
  priority_title words not null
);
create unique index priority_sets_title_key on priority_sets (coalesce(contract_id, 0), lower(priority_title));

create table priority_times (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int,
  priority_set_id int not null references priority_sets on delete cascade,
  priority_name words not null,
  respond_minutes int check (respond_minutes > 0),
  attend_minutes int check (attend_minutes > 0),
  complete_minutes int not null check (complete_minutes > 0)
);
create unique index priority_times_name_key on priority_times (priority_set_id, lower(priority_name));

create table slas (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  service_category_id int,
  operating_hour_id int references operating_hours,
  priority_name words not null,
  respond_minutes int check (respond_minutes > 0),
  attend_minutes int check (attend_minutes > 0),
  complete_minutes int not null check (complete_minutes > 0),
  description words,
  active boolean not null default true,
  foreign key (service_category_id, contract_id) references service_categories (id, contract_id)
);
create unique index slas_priority_key on slas (contract_id, coalesce(service_category_id, 0), lower(priority_name));
comment on table slas is 'SLAs';

alter table cases add fault_type_id int references fault_types, add sla_id int references slas,
  add respond_by timestamptz, add attend_by timestamptz, add complete_by timestamptz;
alter table orders add sla_id int references slas,
  add respond_by timestamptz, add attend_by timestamptz, add complete_by timestamptz;
`;
