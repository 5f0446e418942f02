const RECORD = `id int generated always as identity primary key,
  version int not null default 1`;

const OF_SUPPLIER = `contract_id int not null references contracts,
  supplier_id int not null references organizations`;

const PRICED_LINE = `line_number int not null,
  description words not null,
  unit_of_measurement words not null,
  quantity numeric(12, 3) not null check (quantity > 0),
  unit_price numeric(14, 2) not null,
  discount numeric(14, 2) not null,
  discount_type text not null check (discount_type in ('Percent', 'Amount')),
  net_amount numeric(14, 2) not null,
  gst numeric(14, 2) not null,
  total_price numeric(14, 2) not null,
  part_location_id int references part_locations`;

const ARRIVAL = `file_type text not null,
  file_name words not null,
  submission_mode text not null check (submission_mode in ('Upload', 'SFTP')),
  created_by int references users,
  created_at timestamptz not null`;

export const lmu = /* sql */ `
alter table orders add needs_dorj boolean not null default false;
alter table delivery_orders
  drop constraint delivery_orders_source_check,
  add check (source in ('Logged', 'Completion', 'Verified jobs', 'DORJ'));

create table notification_mutes (
  user_id int not null references users on delete cascade,
  event_trigger_id int not null,
  medium text not null,
  primary key (event_trigger_id, medium, user_id)
);

create table defect_reports (
  ${RECORD},
  ${OF_SUPPLIER},
  equipment_id int not null references equipment,
  property_id int not null references properties,
  defect_number words not null unique,
  status text not null check (status in ('Open', 'Requested', 'Fixed', 'Closed')),
  severity text not null,
  finding words not null,
  found_date date not null,
  created_by int not null references users
);
create index on defect_reports (contract_id, supplier_id);
comment on table defect_reports is 'defect reports';

create table lmu_requests (
  ${RECORD},
  ${OF_SUPPLIER},
  equipment_id int not null references equipment,
  property_id int not null references properties,
  defect_report_id int references defect_reports,
  order_id int unique references orders,
  approval_request_number words not null unique,
  status text not null check (status in ('Draft', 'Submitted', 'Approved', 'Rejected', 'Cancelled')),
  status_remark words,
  description words not null,
  request_date date not null,
  requested_name words not null,
  requested_contact_no words,
  total_net_amount numeric(14, 2) not null default 0,
  gst numeric(14, 2) not null default 0,
  total_price numeric(14, 2) not null default 0,
  -- What the check found when it was last saved, submitted or decided.
  findings jsonb not null default '[]',
  created_by int not null references users
);
create index on lmu_requests (contract_id, supplier_id);
create index on lmu_requests (equipment_id);
create unique index lmu_requests_defect_key on lmu_requests (defect_report_id) where status <> 'Cancelled';
comment on table lmu_requests is 'LMU approval requests';

create table lmu_request_lines (
  ${RECORD},
  lmu_approval_request_id int not null references lmu_requests on delete cascade,
  sor_item_id int not null references sor_items,
  ${PRICED_LINE}
);
create index on lmu_request_lines (lmu_approval_request_id);
comment on table lmu_request_lines is 'LMU approval requests';

create table batches (
  ${RECORD},
  ${OF_SUPPLIER},
  ${ARRIVAL},
  batch_no words not null unique,
  batch_date date not null,
  status text not null check (status in ('Received', 'Validated', 'Has Errors', 'Reviewed')),
  content_hash text not null,
  notices text[] not null default '{}',
  taken_count int not null default 0,
  repeated_count int not null default 0,
  batch_error_count int not null default 0,
  gst numeric(14, 2) not null default 0,
  total_price numeric(14, 2) not null default 0,
  corrected_by_id int references batches,
  reviewer_id int references users,
  reviewed_at timestamptz
);
create index on batches (contract_id, supplier_id, content_hash);
comment on table batches is 'batch submissions';

create table inbound_logs (
  id int generated always as identity primary key,
  ${OF_SUPPLIER},
  ${ARRIVAL},
  outcome text not null check (outcome in ('Taken', 'Has Errors', 'Repeated', 'Refused')),
  message words not null,
  batch_id int references batches
);
create index on inbound_logs (contract_id, supplier_id);
create index on inbound_logs (batch_id);
comment on table inbound_logs is 'batch submissions';

create table incoming_documents (
  ${RECORD},
  ${OF_SUPPLIER},
  -- Null where its orders are at several.
  property_id int references properties,
  equipment_id int references equipment,
  batch_id int references batches,
  document_type text not null check (document_type in ('DORJ', 'Invoice', 'Credit Note')),
  document_number words not null,
  number_key text not null generated always as (lower(replace(document_number, ' ', ''))) stored,
  document_date date not null,
  status text not null check (status in ('Draft', 'Accepted', 'Endorsed', 'Rejected')),
  -- Why it was rejected, or what an accepted invoice waits for.
  status_remark words,
  remark words,
  -- Of its date, lines and totals, to tell a repeat from another document under the same number.
  content_hash text not null,
  net_amount numeric(14, 2) not null,
  gst numeric(14, 2) not null,
  total_price numeric(14, 2) not null,
  findings jsonb not null default '[]',
  submission_mode text not null check (submission_mode in ('Form', 'Upload', 'SFTP')),
  created_by int references users,
  created_at timestamptz not null,
  is_withdrawn boolean not null default false,
  accepted_by int references users,
  -- It stays true when what it became is cancelled or deleted, so that it is never booked again.
  was_booked boolean not null default false,
  delivery_order_id int references delivery_orders,
  ap_invoice_id int references ap_invoices on delete set null,
  credit_note_id int references credit_notes on delete set null
);
create unique index incoming_documents_number_key on incoming_documents (supplier_id, document_type, number_key)
  where status <> 'Rejected';
create index on incoming_documents (contract_id, status);
create index on incoming_documents (batch_id);
create index on incoming_documents (ap_invoice_id);
comment on table incoming_documents is 'incoming documents';

create table incoming_document_lines (
  ${RECORD},
  incoming_document_id int not null references incoming_documents on delete cascade,
  order_id int not null references orders,
  -- Null once a variation has removed the order's line, and on a credit note's line that credits none.
  order_item_id int references order_items on delete set null,
  ap_invoice_line_id int references ap_invoice_lines on delete set null,
  sor_item_id int references sor_items,
  replacement_date date,
  ${PRICED_LINE}
);
create index on incoming_document_lines (incoming_document_id);
create index on incoming_document_lines (order_id);
create index on incoming_document_lines (order_item_id);
create index on incoming_document_lines (ap_invoice_line_id) where ap_invoice_line_id is not null;
comment on table incoming_document_lines is 'incoming documents';

create table batch_entries (
  id int generated always as identity primary key,
  batch_id int not null references batches on delete cascade,
  line int not null,
  status text not null check (status in ('Taken', 'Error', 'Held back', 'Repeated')),
  document_number words,
  document_date date,
  wo_number words,
  sor_code words,
  sor_description words,
  quantity numeric(12, 3),
  unit_price numeric(14, 2),
  discount numeric(14, 2),
  gst numeric(14, 2),
  total_price numeric(14, 2),
  replaced_location words,
  replacement_date date,
  findings words,
  order_id int references orders,
  incoming_document_id int references incoming_documents,
  content_hash text,
  attachment_id int references attachments on delete set null
);
create index on batch_entries (batch_id);
create index on batch_entries (content_hash) where content_hash is not null;
create index on batch_entries (attachment_id) where attachment_id is not null;
comment on table batch_entries is 'batch submissions';

create table batch_errors (
  id int generated always as identity primary key,
  batch_id int not null references batches on delete cascade,
  line int not null,
  document_number words,
  column_name words,
  message words not null
);
create index on batch_errors (batch_id);

create table sftp_sources (
  ${RECORD},
  ${OF_SUPPLIER},
  host words not null,
  port int not null,
  username words not null,
  host_key text not null,
  folder words not null,
  active boolean not null,
  constraint sftp_sources_supplier_key unique (contract_id, supplier_id)
);
comment on table sftp_sources is 'SFTP servers';

-- Apart from its source, so that neither secrets nor every collection reach the audit trail.
create table sftp_states (
  source_id int primary key references sftp_sources on delete cascade,
  password text,
  private_key text,
  collected_at timestamptz,
  collect_error words
);

create table sftp_files (
  source_id int not null references sftp_sources on delete cascade,
  path text not null,
  -- Its size and the time of its last change, as the server gave them.
  stamp text not null,
  seen_at timestamptz not null,
  is_collected boolean not null,
  primary key (source_id, path)
);

create table lmu_contacts (
  ${RECORD},
  contract_id int not null references contracts,
  property_id int references properties,
  supplier_id int references organizations,
  name words not null,
  email words not null,
  company words,
  phone words,
  hears_requests boolean not null,
  hears_defects boolean not null,
  hears_documents boolean not null,
  active boolean not null
);
create unique index lmu_contacts_email_key on lmu_contacts (contract_id, email, coalesce(property_id, 0), coalesce(supplier_id, 0));
comment on table lmu_contacts is 'LMU contacts';

create table lmu_notifications (
  id int generated always as identity primary key,
  contract_id int not null references contracts,
  property_id int references properties,
  supplier_id int references organizations,
  topic text not null,
  subject words not null,
  body words not null,
  recipients words not null,
  page text,
  sender_id int references users,
  sent_at timestamptz not null
);
create index on lmu_notifications (contract_id);
comment on table lmu_notifications is 'LMU notifications';
`;
