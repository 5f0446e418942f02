export const helpdesk = /* sql */ `
create table case_settings (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null unique references contracts on delete cascade,
  warn_percent int not null check (warn_percent between 1 and 99),
  reminder_hours int not null check (reminder_hours > 0),
  auto_close_days int check (auto_close_days > 0)
);

create table case_fields (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts on delete cascade,
  key text not null,
  label words not null,
  kind text not null,
  required boolean not null,
  choices text[] not null,
  constraint case_fields_key unique (contract_id, key)
);
create unique index case_fields_label on case_fields (contract_id, lower(label));

create table feedback_natures (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  parent_id int references feedback_natures,
  name words not null,
  service_category_id int references service_categories,
  priority_name text,
  is_public boolean not null default true,
  active boolean not null default true
);
call make_tree('feedback_natures');
comment on table feedback_natures is 'natures of feedback';

create table requestor_types (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int references contracts,
  name words not null,
  description words,
  active boolean not null
);
create unique index requestor_types_name on requestor_types (contract_id, lower(name)) nulls not distinct;

create table requestor_companies (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  requestor_type_id int references requestor_types,
  name words not null,
  email_domain text,
  constraint requestor_companies_domain unique (contract_id, email_domain)
);
create unique index requestor_companies_name on requestor_companies (contract_id, lower(name));

create table routing_rules (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int references properties,
  service_category_id int references service_categories,
  role_id int not null references roles,
  user_id int references users,
  operating_hour_id int references operating_hours,
  constraint routing_rules_once unique nulls not distinct
    (contract_id, property_id, service_category_id, role_id, user_id, operating_hour_id)
);
comment on table routing_rules is 'case routing rules';

create table tenant_sites (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int not null references properties,
  name words not null,
  welcome words,
  token text not null unique,
  is_listed boolean not null,
  active boolean not null
);

create table covered_sites (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int not null unique references properties on delete cascade,
  postcode words not null,
  building_number words,
  street_name words,
  building_name words,
  unit_number words,
  building_type words,
  site_type words,
  serving_cabinet words,
  centre_office words,
  building_status words,
  rejection words,
  res_status words,
  remarks words,
  otc numeric(14, 2)
);
create unique index on covered_sites (contract_id, postcode, unit_number) nulls not distinct;

create table nlt_contacts (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  email words not null,
  display_name words not null,
  primary_phone words,
  constraint nlt_contacts_email unique (contract_id, email)
);

create table mailing_lists (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  name words not null
);
create unique index mailing_lists_name on mailing_lists (contract_id, lower(name));

create table mailing_list_members (
  id int generated always as identity primary key,
  version int not null default 1,
  mailing_list_id int not null references mailing_lists on delete cascade,
  contact_id int not null references nlt_contacts,
  unique (mailing_list_id, contact_id)
);
comment on table mailing_list_members is 'mailing lists';

create table escalation_mappings (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  service_category_id int references service_categories,
  centre_office words,
  requestor_type_id int references requestor_types,
  requestor_company_id int references requestor_companies,
  to_team_id int not null references mailing_lists,
  cc_team_id int references mailing_lists,
  notification_template_id int references notification_templates
);
create unique index escalation_mappings_once on escalation_mappings
  (contract_id, service_category_id, lower(centre_office), requestor_type_id, requestor_company_id) nulls not distinct;

alter table cases drop constraint cases_status_check,
  add check (status in (
    'Open', 'Assigned', 'PIC Acknowledged', 'On Site', 'In Progress', 'RWO Issued', 'Completed', 'Closed', 'Cancelled',
    'Replied to EU (FCR)', 'Replied to EU (NFCR)', 'Replied to EU (Final NFCR)', 'Escalated', '1st ST Reminder',
    '2nd ST Reminder', '3rd ST Reminder', '4th ST Reminder', 'ST Replied', 'ST No Response'
  )),
  add nature_feedback_id int references feedback_natures,
  add requestor_type_id int references requestor_types,
  add requestor_company_id int references requestor_companies,
  add person_in_charge_id int references users,
  add parent_case_id int references cases,
  add responded_at timestamptz, add attended_at timestamptz, add paused_at timestamptz, add closed_at timestamptz,
  add due_at timestamptz, add warn_at timestamptz,
  add alert text check (alert in ('At risk', 'Breached')),
  add is_nlt boolean not null default false,
  add escalated_at timestamptz, add escalated_to words, add remind_at timestamptz,
  add rating int check (rating between 1 and 5), add rating_comment words, add rated_at timestamptz,
  add tenant_site_id int references tenant_sites,
  add request_key text unique;
update cases set responded_at = completed_at, attended_at = completed_at;
update cases set due_at = least(respond_by, attend_by, complete_by), warn_at = least(respond_by, attend_by, complete_by)
  where status not in ('Completed', 'Closed', 'Cancelled');
create index on cases (parent_case_id) where parent_case_id is not null;
create index on cases (person_in_charge_id, status);
create index on cases (property_id);
create index on cases (contract_id, is_nlt);
create index on cases (tenant_site_id) where tenant_site_id is not null;
create index on cases (warn_at) where warn_at is not null and alert is distinct from 'Breached';
create index on cases (remind_at) where remind_at is not null;
create index on cases (requestor_email);
create index on cases (right(regexp_replace(requestor_phone, '\\D', '', 'g'), 8));

create table case_pauses (
  id int generated always as identity primary key,
  version int not null default 1,
  case_id int not null references cases on delete cascade,
  paused_at timestamptz not null,
  resumed_at timestamptz,
  reason words not null
);
create index on case_pauses (case_id);

create table old_cases (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  case_number words not null,
  status words,
  reported_at timestamptz not null,
  completed_at timestamptz,
  location words,
  category words,
  priority_name words,
  feedback_detail words not null,
  action_taken words,
  requestor_name words,
  requestor_phone words,
  requestor_email words,
  unique (contract_id, case_number)
);

create table mailboxes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  name words not null,
  mail_box text not null check (mail_box in ('inbox', 'ask', 'cstl', 'qp')),
  address words not null constraint mailboxes_address unique,
  signature words,
  starts_cases boolean not null,
  property_id int references properties,
  service_category_id int references service_categories,
  active boolean not null,
  imap_host text, imap_port int not null, imap_security text not null, imap_username text, imap_folder text not null,
  smtp_host text, smtp_port int not null, smtp_security text not null, smtp_username text,
  check (property_id is not null or not starts_cases)
);

-- Apart from the mailbox, so that neither reaches the audit trail and a fetch does not change its version.
create table mailbox_states (
  mailbox_id int primary key references mailboxes on delete cascade,
  imap_password text,
  smtp_password text,
  uid_validity text,
  last_uid int8 not null default 0,
  fetched_at timestamptz,
  fetch_error text
);

create table email_statuses (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts on delete cascade,
  name words not null,
  active boolean not null
);
create unique index email_statuses_name on email_statuses (contract_id, lower(name));

comment on table email_statuses is 'next actions';

create table email_filters (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts on delete cascade,
  user_id int references users,
  assigned_to text not null,
  only_unread boolean not null,
  hide_automatic boolean not null,
  next_action_id int references email_statuses,
  constraint email_filters_once unique nulls not distinct (contract_id, user_id)
);
comment on table email_filters is 'default filters';

create table emails (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  mailbox_id int not null references mailboxes,
  is_incoming boolean not null,
  kind text not null check (kind in ('Message', 'Auto-reply', 'Bounce', 'Automatic')),
  content_hash text,
  message_id text,
  reference_ids text[] not null,
  thread_id int not null,
  case_id int references cases on delete set null,
  from_name words,
  from_address words not null,
  reply_to words,
  to_addresses text[] not null,
  cc_addresses text[] not null,
  bcc_addresses text[] not null default '{}',
  subject words not null,
  body_preview words not null,
  date timestamptz,
  received_time timestamptz not null,
  may_answer boolean not null default false,
  is_read boolean not null,
  person_in_charge_id int references users,
  assigned_by_id int references users,
  next_action_id int references email_statuses,
  locked_by_id int references users,
  locked_until timestamptz,
  sent_by_id int references users,
  delivery text check (delivery in ('Kept', 'Queued', 'Sent', 'Failed', 'Bounced')),
  attempts int not null default 0,
  last_error text,
  unique (mailbox_id, content_hash)
);
create index on emails (contract_id, received_time);
create index on emails (message_id);
create index on emails (received_time) where kind = 'Automatic';
create index on mail_outbox (created_at);
create index on emails (thread_id);
create index on emails (case_id);
create index on emails (from_address, received_time);
create index on emails using gin (reference_ids);
create sequence email_threads as int;

create table email_bodies (
  email_id int primary key references emails on delete cascade,
  text text not null,
  html text,
  inline_files jsonb not null default '{}'
);

alter table cases add escalation_email_id int references emails on delete set null;
`;
