export const platform = /* sql */ `
create table settings (
  name text primary key,
  value text not null
);

-- No foreign keys: the trail outlives what it describes.
create table audit_entries (
  id int8 generated always as identity primary key,
  at timestamptz not null,
  user_id int,
  action text not null,
  table_name text not null,
  record_id int,
  contract_id int,
  before jsonb,
  after jsonb
);
create index on audit_entries (table_name, record_id);

create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% cannot be changed', tg_table_name;
end $$;
create trigger append_only before update or delete or truncate on audit_entries
  for each statement execute function refuse_change();

create table activity_logs (
  id int8 generated always as identity primary key,
  work_item_type text not null,
  work_item_id int not null,
  time_stamp timestamptz not null,
  action words not null,
  actor_id int references users,
  remark words,
  is_internal boolean not null default false
);
create index on activity_logs (work_item_type, work_item_id);

create table document_counters (
  prefix text not null,
  year int not null,
  last_number int not null,
  primary key (prefix, year)
);

create table idempotency_keys (
  user_id int not null references users on delete cascade,
  key text not null,
  request_hash text not null,
  answer text,
  expires_at timestamptz not null,
  primary key (user_id, key)
);

create table column_settings (
  user_id int not null references users on delete cascade,
  table_name text not null,
  contract_id int references contracts on delete cascade,
  settings text not null,
  constraint column_settings_key unique nulls not distinct (user_id, table_name, contract_id)
);

create table attachments (
  id int generated always as identity primary key,
  version int not null default 1,
  attachable_type text not null,
  attachable_id int not null,
  attachment_type words,
  title words not null,
  file_name words not null,
  content_type text not null,
  file_size int not null check (file_size > 0),
  storage_key text not null unique,
  user_id int not null references users,
  updated_at timestamptz not null
);
create index on attachments (attachable_type, attachable_id);

create table mail_outbox (
  id int generated always as identity primary key,
  recipient words not null,
  subject words not null,
  body text not null,
  status text not null check (status in ('Kept', 'Queued', 'Sent', 'Failed')),
  attempts int not null default 0,
  last_error text,
  created_at timestamptz not null,
  sent_at timestamptz
);

create table import_logs (
  id int generated always as identity primary key,
  contract_id int references contracts on delete set null,
  user_id int not null references users,
  kind words not null,
  file_name words not null,
  status text not null check (status in ('Imported', 'Partly Imported', 'Refused')),
  total int not null,
  created int not null,
  updated int not null,
  unchanged int not null,
  rejected int not null,
  message words,
  created_at timestamptz not null
);

create table import_problems (
  id int generated always as identity primary key,
  import_log_id int not null references import_logs on delete cascade,
  line int not null,
  "column" words,
  message words not null
);
create index on import_problems (import_log_id, line);

create function date_or_null(value text) returns date language plpgsql immutable as $$
begin
  return substring(value from '^\\d{4}-\\d{2}-\\d{2}')::date;
exception when data_exception then
  return null;
end $$;
`;
