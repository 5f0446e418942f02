export const notifications = /* sql */ `
alter table attachments alter user_id drop not null;
alter table mail_outbox add cc text[] not null default '{}', add bcc text[] not null default '{}',
  add attachment_ids int[] not null default '{}';

create table notification_templates (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int references contracts,
  event_trigger_id int not null,
  medium text not null check (medium in ('Email', 'Portal', 'SMS')),
  title words not null,
  content words not null,
  remark words,
  recipient_remark words,
  active boolean not null,
  repeat_hours int check (repeat_hours > 0),
  repeat_end_times int check (repeat_end_times > 0),
  repeat_end_datetime timestamptz
);
create index on notification_templates (event_trigger_id, contract_id);
comment on table notification_templates is 'notification templates';

create table notification_recipients (
  id int generated always as identity primary key,
  version int not null default 1,
  template_id int not null references notification_templates on delete cascade,
  line text not null check (line in ('to', 'cc', 'bcc')),
  party text,
  role_id int references roles,
  address words,
  check (num_nonnulls(party, role_id, address) = 1)
);
create index on notification_recipients (template_id);
comment on table notification_recipients is 'recipients of notifications';

create table notification_repeats (
  id int generated always as identity primary key,
  template_id int not null references notification_templates on delete cascade,
  subject_ids int[] not null,
  state text not null,
  remark text,
  times_sent int not null default 0,
  due_at timestamptz not null,
  unique (template_id, subject_ids)
);
create index on notification_repeats (due_at);

create table portal_notifications (
  id int generated always as identity primary key,
  user_id int not null references users on delete cascade,
  title words not null,
  body text not null,
  link text not null,
  created_at timestamptz not null,
  read_at timestamptz
);
create index on portal_notifications (user_id, id);
create index on portal_notifications (user_id) where read_at is null;

create table text_messages (
  id int generated always as identity primary key,
  phone words not null,
  body text not null,
  status text not null check (status in ('Kept', 'Queued', 'Sent', 'Failed')),
  attempts int not null default 0,
  last_error text,
  created_at timestamptz not null,
  sent_at timestamptz
);
`;
