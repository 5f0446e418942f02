export const access = /* sql */ `
-- Puts Blk 2 before Blk 10. The usual "-u-kn" spelling silently does not on PGlite.
create collation natural_order (provider = icu, locale = 'und@colNumeric=yes');
create domain words as text collate natural_order;

create table organizations (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null,
  is_supplier boolean not null,
  is_client boolean not null default false,
  uen words,
  is_gst_registered boolean not null default true,
  active boolean not null default true,
  check (not (is_supplier and is_client))
);
create unique index organizations_name_key on organizations (lower(name));
comment on table organizations is 'companies';

create table users (
  id int generated always as identity primary key,
  version int not null default 1,
  organization_id int not null references organizations,
  kind text not null check (kind in ('client', 'supplier', 'fm-officer', 'tenant')),
  name words not null,
  email words not null unique check (email = lower(email)),
  phone words,
  department words,
  designation words,
  is_super boolean not null default false,
  active boolean not null default true,
  mfa_required boolean not null default false
);

create table contracts (
  id int generated always as identity primary key,
  version int not null default 1,
  code words not null,
  name words not null,
  client_id int not null references organizations,
  kind text not null check (kind in ('Facility', 'Lift')),
  status text not null default 'Draft'
    check (status in ('Draft', 'Active', 'Expired', 'Terminated', 'Closed', 'Reopening')),
  contract_sum numeric(14, 2) check (contract_sum >= 0),
  description words,
  time_zone text not null,
  is_use_nlt_case_module boolean not null default false
);
create unique index contracts_code_key on contracts (lower(code));

create table contract_terms (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts on delete cascade,
  start_date date not null,
  end_date date not null,
  check (end_date >= start_date),
  constraint contract_terms_apart exclude using gist (
    int4range(contract_id, contract_id, '[]') with &&,
    daterange(start_date, end_date, '[]') with &&
  )
);
create index on contract_terms (contract_id, start_date);

create table properties (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  parent_id int,
  lft text collate "C" not null,
  root_path words not null,
  name words not null,
  code words,
  type text not null
    check (type in ('Zone', 'Block', 'Building', 'Car Park', 'Level', 'Unit', 'Room', 'Common Area')),
  street_no words,
  street_name words,
  unit_no words,
  building_name words,
  postal_code words,
  country words,
  latitude double precision check (latitude between -90 and 90),
  longitude double precision check (longitude between -180 and 180),
  floors int check (floors >= 0),
  dwelling_units int check (dwelling_units >= 0),
  year_completed int,
  effective_date date,
  lettable boolean not null default false,
  monthly_rent numeric(14, 2) check (monthly_rent >= 0),
  unique (id, contract_id),
  foreign key (parent_id, contract_id) references properties (id, contract_id)
);
create unique index properties_name_key on properties (contract_id, coalesce(parent_id, 0), lower(name));
create unique index properties_code_key on properties (contract_id, lower(code)) where code is not null;
create index on properties (parent_id);
create index on properties (lft);

create function place_property() returns trigger language plpgsql as $$
declare parent record;
begin
  -- The lock waits for a rename of the parent, which could not see this row to update its path.
  select lft, root_path into parent from properties where id = new.parent_id for share;
  new.lft := coalesce(parent.lft, '') || new.id || '.';
  new.root_path := coalesce(parent.root_path || ' > ', '') || new.name;
  return new;
end $$;
create trigger place_property before insert or update of name, parent_id on properties
  for each row execute function place_property();

create function place_children() returns trigger language plpgsql as $$
begin
  update properties set parent_id = parent_id where parent_id = new.id;
  return null;
end $$;
create trigger place_children after update on properties
  for each row when (old.lft <> new.lft or old.root_path <> new.root_path) execute function place_children();

create table roles (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null
);
create unique index roles_name_key on roles (lower(name));

create table role_permissions (
  role_id int not null references roles on delete cascade,
  permission text not null,
  primary key (role_id, permission)
);

create table user_duties (
  id int generated always as identity primary key,
  version int not null default 1,
  user_id int not null references users,
  contract_id int not null references contracts on delete cascade,
  role_id int not null references roles,
  property_id int,
  unique nulls not distinct (user_id, contract_id, role_id, property_id),
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
create index on user_duties (contract_id);
create index on user_duties (property_id);
comment on table user_duties is 'staff duties';

create table credentials (
  user_id int primary key references users on delete cascade,
  password_hash text not null,
  password_changed_at timestamptz not null,
  last_sign_in_at timestamptz,
  totp_secret text,
  pending_totp_secret text,
  last_totp_step int8
);

create table recovery_codes (
  user_id int not null references users on delete cascade,
  code_hash text not null,
  primary key (user_id, code_hash)
);

create table password_resets (
  token_hash text primary key,
  user_id int not null references users on delete cascade,
  expires_at timestamptz not null
);

create table sessions (
  id int8 generated always as identity primary key,
  user_id int not null references users on delete cascade,
  access_hash text not null unique,
  access_expires_at timestamptz not null,
  refresh_hash text not null unique,
  previous_refresh_hash text unique,
  refreshed_at timestamptz not null,
  expires_at timestamptz not null,
  two_factor_passed boolean not null default false,
  created_at timestamptz not null
);
create index on sessions (user_id);

create table throttles (
  key text primary key,
  attempts int not null,
  expires_at timestamptz not null
);
`;
