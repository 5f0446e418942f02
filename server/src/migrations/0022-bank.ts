export const bank = /* sql */ `
create table account_changes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  vendor_linking_id int references vendor_linkings on delete cascade,
  payee_id int references payees on delete cascade,
  status text not null check (status in ('Pending', 'Approved', 'Rejected', 'Replaced')),
  old_account words,
  new_account words,
  bank_name words,
  bank_bic text,
  bank_account_name words,
  bank_account_number text,
  requested_by int not null references users,
  requested_at timestamptz not null,
  decided_by int references users,
  decided_at timestamptz,
  remark words,
  check (num_nonnulls(vendor_linking_id, payee_id) = 1),
  check (status <> 'Approved' or decided_by <> requested_by)
);
create unique index on account_changes (vendor_linking_id) where status = 'Pending';
create unique index on account_changes (payee_id) where status = 'Pending';
comment on table account_changes is 'bank account changes';

create table payment_files (
  id int generated always as identity primary key,
  version int not null default 1,
  company_id int not null references organizations,
  file_name words not null,
  bulk_reference words not null unique,
  status text not null check (status in ('Generated', 'Processed', 'Voided')),
  mode text not null check (mode in ('GIRO', 'FAST')),
  -- All that the file is written from is kept, so that each download is the same.
  account_name words not null,
  account_number text not null,
  bank_company_id text,
  creation_date date not null,
  value_date date not null,
  payment_count int not null,
  total numeric(16, 2) not null,
  hash text not null,
  created_by int not null references users,
  created_at timestamptz not null,
  unique (company_id, creation_date, file_name)
);
comment on table payment_files is 'payment files';

create table transfers (
  id int generated always as identity primary key,
  version int not null default 1,
  payment_file_id int not null references payment_files,
  contract_id int not null references contracts,
  voucher_id int not null references payment_vouchers,
  pv_number words not null,
  payee_name words not null,
  bank_bic text not null,
  bank_account_number text not null,
  remittance words not null,
  amount numeric(14, 2) not null check (amount > 0),
  fate text not null check (fate in ('Sent', 'Pending', 'Accepted', 'Rejected', 'Stopped', 'Returned', 'Voided')),
  reason words
);
create unique index transfers_live_key on transfers (voucher_id) where fate in ('Sent', 'Pending', 'Accepted');
create index on transfers (payment_file_id);
comment on table transfers is 'payment files';

create table paynow_codes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  reference words not null unique,
  description words not null,
  amount numeric(14, 2) check (amount > 0),
  expiry_date date,
  payee_name words not null,
  payload text not null,
  created_by int not null references users,
  created_at timestamptz not null
);
comment on table paynow_codes is 'PayNow codes';

create table webhook_secrets (
  company_id int primary key references organizations on delete cascade,
  sealed_secret text not null
);

create table bank_notifications (
  id int generated always as identity primary key,
  version int not null default 1,
  company_id int not null references organizations,
  notification_id words not null,
  received_at timestamptz not null,
  direction text not null check (direction in ('Credit', 'Debit')),
  amount numeric(14, 2) not null check (amount > 0),
  business_date date not null,
  counterparty words,
  text words,
  is_paynow boolean not null,
  qr_id int references paynow_codes,
  voucher_id int references payment_vouchers on delete set null,
  note words,
  unique (company_id, notification_id)
);
comment on table bank_notifications is 'bank notifications';

create table bank_statements (
  id int generated always as identity primary key,
  version int not null default 1,
  company_id int not null references organizations,
  statement_number words not null,
  closing_date date not null,
  opening_balance numeric(16, 2),
  closing_balance numeric(16, 2),
  imported_by int not null references users,
  imported_at timestamptz not null,
  unique (company_id, statement_number, closing_date)
);
comment on table bank_statements is 'bank statements';

create table bank_transactions (
  id int generated always as identity primary key,
  version int not null default 1,
  company_id int not null references organizations,
  statement_id int not null references bank_statements,
  -- The bank's own reference, by which a line that two statements share is taken once.
  bank_reference text,
  booking_date date not null,
  amount numeric(16, 2) not null,
  counterparty words,
  reference words,
  text words,
  status text not null default 'Unmatched' check (status in ('Unmatched', 'Matched', 'Explained')),
  voucher_id int references payment_vouchers,
  payment_file_id int references payment_files,
  qr_id int references paynow_codes,
  note words,
  check ((status = 'Matched') = (num_nonnulls(voucher_id, payment_file_id, qr_id) = 1))
);
create index on bank_transactions (statement_id);
create index on bank_transactions (company_id, bank_reference);
create index on bank_transactions (voucher_id);
comment on table bank_transactions is 'bank transactions';

-- A notification and a statement line may tell of the same receipt.
create table receipts (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  qr_id int not null references paynow_codes,
  received_date date not null,
  amount numeric(14, 2) not null check (amount > 0),
  payer words,
  journal_id int references journals,
  notification_id int unique references bank_notifications,
  transaction_id int unique references bank_transactions
);
create index on receipts (qr_id);
`;
