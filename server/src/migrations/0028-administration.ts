export const administration = /* sql */ `
alter table audit_entries
  add column record_name text,
  add column owner_table text,
  add column owner_id int;
create index on audit_entries (owner_table, owner_id) where owner_id is not null;
create index on audit_entries (at, id);

-- For a record that the trail has never named, such as one of many jobs that were made together.
create function name_now(of_table text, name_column text, of_id int) returns text language plpgsql stable strict as $$
declare found text;
begin
  execute format('select %I from %I where id = $1', name_column, of_table) into found using of_id;
  return found;
end $$;

alter table organizations add column phone words;
alter table roles add column description words;
alter table users add column preferred_contact_mode text not null default 'Email'
  check (preferred_contact_mode in ('Email', 'Phone', 'SMS'));
create index on users (organization_id);
create index on user_duties (role_id);

-- Users are never deleted. This makes a duty a part of its user, whose history then shows it.
alter table user_duties
  drop constraint user_duties_user_id_fkey,
  add foreign key (user_id) references users on delete cascade;

create table addresses (
  id int generated always as identity primary key,
  version int not null default 1,
  organization_id int references organizations on delete cascade,
  user_id int references users on delete cascade,
  address_line words not null,
  postal_code words,
  country words,
  is_mailing boolean not null default false,
  is_billing boolean not null default false,
  check (num_nonnulls(organization_id, user_id) = 1)
);
create index on addresses (organization_id);
create index on addresses (user_id);
create unique index on addresses (organization_id, user_id) nulls not distinct where is_mailing;
create unique index on addresses (organization_id, user_id) nulls not distinct where is_billing;

create table contact_emails (
  id int generated always as identity primary key,
  version int not null default 1,
  organization_id int not null references organizations on delete cascade,
  email words not null,
  name words,
  copied_contract_id int references contracts on delete set null,
  constraint contact_emails_key unique nulls not distinct (organization_id, email, copied_contract_id)
);

-- Someone who has only used single sign-on has no password.
alter table credentials alter column password_hash drop not null;

create table old_passwords (
  id int generated always as identity primary key,
  user_id int not null references users on delete cascade,
  password_hash text not null
);
create index on old_passwords (user_id);

-- By address and not by user, so that a lock does not show which addresses have an account.
create table sign_in_failures (
  email text primary key,
  failures int not null,
  is_locked boolean not null,
  expires_at timestamptz not null
);

alter table sessions
  add column ip text,
  add column device text not null default 'Unknown device',
  add column provider_tokens text;

create table provider_identities (
  issuer text not null,
  subject text not null,
  user_id int not null references users on delete cascade,
  primary key (issuer, subject),
  unique (issuer, user_id)
);

alter table app_tokens
  alter column remote drop not null,
  add column contract_ids int[] not null default '{}',
  add column permissions text[] not null default '{}',
  add column expires_at timestamptz;

create table app_versions (
  id int generated always as identity primary key,
  version int not null default 1,
  platform text not null check (platform in ('Android', 'iOS')),
  app_version words not null,
  released_on date not null,
  is_mandatory boolean not null,
  download_url text,
  notes words,
  constraint app_versions_key unique (platform, app_version)
);

create table default_columns (
  id int generated always as identity primary key,
  version int not null default 1,
  table_name text not null unique,
  title words not null,
  settings text not null,
  labels jsonb not null
);

insert into reference_values (list, name) values
  ('unit', 'each'), ('unit', 'set'), ('unit', 'lot'), ('unit', 'visit'), ('unit', 'hour'), ('unit', 'day'),
  ('unit', 'm'), ('unit', 'm²'), ('unit', 'm³'), ('unit', 'kg'), ('unit', 'kWh');

create table webhooks (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null,
  url text not null,
  contract_id int references contracts,
  events text[] not null,
  active boolean not null,
  sealed_secret text not null
);
create unique index webhooks_name_key on webhooks (lower(name));

create table webhook_deliveries (
  id int generated always as identity primary key,
  webhook_id int not null references webhooks on delete cascade,
  message_id text not null,
  event text not null,
  body text not null,
  status text not null check (status in ('Kept', 'Queued', 'Sent', 'Failed')),
  attempts int not null default 0,
  last_error text,
  created_at timestamptz not null,
  sent_at timestamptz
);
create index on webhook_deliveries (webhook_id, status);
`;
