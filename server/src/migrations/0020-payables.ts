const DOCUMENT = /* sql */ `
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  created_by int not null references users,
  created_at timestamptz not null`;

const PAYEE = /* sql */ `
  supplier_id int references organizations,
  payee_id int references payees,
  check (num_nonnulls(supplier_id, payee_id) = 1)`;

export const payables = /* sql */ `
alter table orders add closed_at timestamptz;
update orders set closed_at = coalesce(
  (select max(time_stamp) from activity_logs where work_item_type = 'orders' and work_item_id = orders.id and action = 'Closed'),
  verified_at)
where order_status = 'Closed';

alter table tax_codes drop constraint tax_codes_code_key;
create unique index tax_codes_code_key on tax_codes (lower(code));
alter table tax_versions drop constraint tax_versions_tax_code_id_fkey,
  add foreign key (tax_code_id) references tax_codes on delete cascade;
insert into tax_codes (code, name) values ('ZP', 'Zero-rated purchase'), ('EP', 'Exempt purchase'), ('OP', 'Out of scope');
insert into tax_versions (tax_code_id, effective_date, rate) select id, '1994-04-01', 0 from tax_codes where code in ('ZP', 'EP', 'OP');

alter table ap_invoices
  add is_opening boolean not null default false,
  add tax_rounding text not null default 'Per line' check (tax_rounding in ('Per line', 'On the total')),
  add printed_gst numeric(14, 2),
  add is_tax_cost boolean not null default false;

alter table ap_invoice_lines
  add line_status text not null default 'Pending' check (line_status in ('Pending', 'Verified', 'On Hold')),
  add is_tax_chosen boolean not null default false,
  add account_id int references accounts,
  add unique (ap_invoice_id, order_item_id);

create table payees (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  name words not null,
  creditor_code words,
  billing_address words,
  is_gst_registered boolean not null,
  bank_name words,
  bank_bic text,
  bank_account_name words,
  bank_account_number text,
  active boolean not null
);
create unique index payees_name_key on payees (contract_id, lower(name));

-- One for each invoice, expense, credit note or claim for damages that has been in the ledger. It outlives its document.
create table payables (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  ${PAYEE},
  item_type text not null check (item_type in ('Invoice', 'Expense', 'Credit Note', 'Damages')),
  document_id int not null,
  item_number words not null,
  item_date date not null,
  due_date date not null,
  reference words,
  description words,
  tax numeric(14, 2) not null,
  total numeric(14, 2) not null,
  sign int not null generated always as (case when item_type in ('Invoice', 'Expense') then 1 else -1 end) stored,
  -- Taken by vouchers and offsets that are not cancelled, and of that, by those that have taken effect.
  allocated numeric(14, 2) not null default 0,
  settled numeric(14, 2) not null default 0,
  is_live boolean not null,
  is_held boolean not null default false,
  unique (item_type, document_id),
  check (settled between 0 and allocated and allocated <= total and (is_live or allocated = 0))
);
create index on payables (contract_id, due_date) where is_live and settled < total;
comment on table payables is 'documents in the ledger';
alter table journal_lines add foreign key (payable_id) references payables;

create table payment_vouchers (
  ${DOCUMENT},
  ${PAYEE},
  pv_number words not null unique,
  status text not null check (status in ('Draft', 'Pending Approval', 'Rejected', 'Approved', 'Paid', 'Cancelled')),
  pv_date date not null,
  creditor_code words,
  payment_mode text not null check (payment_mode in ('Bank Transfer', 'Cheque', 'Manual')),
  cheque_number words,
  cheque_date date,
  pv_references words,
  remark words,
  amount numeric(14, 2) not null default 0,
  gst numeric(14, 2) not null default 0,
  total numeric(14, 2) not null default 0,
  paid_date date,
  payment_reference words,
  check (total = amount + gst and total >= 0),
  check ((status = 'Paid') = (paid_date is not null))
);
create index on payment_vouchers (contract_id, status);
comment on table payment_vouchers is 'payment vouchers';

create table offsets (
  ${DOCUMENT},
  supplier_id int not null references organizations,
  doc_no words not null unique,
  status text not null check (status in ('Draft', 'Pending Approval', 'Rejected', 'Approved', 'Cancelled')),
  doc_date date not null,
  remark words,
  amount numeric(14, 2) not null default 0,
  tax numeric(14, 2) not null default 0,
  total numeric(14, 2) not null default 0,
  check (total = amount + tax)
);
create index on offsets (contract_id, status);

create table allocations (
  id int generated always as identity primary key,
  version int not null default 1,
  voucher_id int references payment_vouchers on delete cascade,
  offset_id int references offsets on delete cascade,
  payable_id int not null references payables,
  line_number int not null,
  tax numeric(14, 2) not null,
  total numeric(14, 2) not null check (total > 0),
  check (num_nonnulls(voucher_id, offset_id) = 1),
  unique (voucher_id, payable_id),
  unique (offset_id, payable_id)
);
create index on allocations (payable_id);
comment on table allocations is 'vouchers and offsets';

create table credit_notes (
  ${DOCUMENT},
  supplier_id int not null references organizations,
  doc_no words not null unique,
  status text not null check (status in ('Draft', 'Pending Approval', 'Rejected', 'Approved', 'Applied', 'Cancelled')),
  doc_date date not null,
  supplier_ref_no words not null,
  remark words,
  tax_rounding text not null check (tax_rounding in ('Per line', 'On the total')),
  printed_gst numeric(14, 2),
  is_tax_cost boolean not null default false,
  amount numeric(14, 2) not null,
  tax numeric(14, 2) not null,
  total numeric(14, 2) not null,
  check (total = amount + tax)
);
create unique index credit_notes_reference_key
  on credit_notes (supplier_id, lower(replace(supplier_ref_no, ' ', ''))) where status <> 'Cancelled';
create index on credit_notes (contract_id, status);
comment on table credit_notes is 'credit notes';

create table credit_note_lines (
  id int generated always as identity primary key,
  version int not null default 1,
  credit_note_id int not null references credit_notes on delete cascade,
  line_number int not null,
  ap_invoice_line_id int references ap_invoice_lines on delete set null,
  item_description words not null,
  fm_code_id int references fm_codes,
  account_id int references accounts,
  tax_version_id int not null references tax_versions,
  tax_rate numeric(5, 2) not null,
  item_amount numeric(14, 2) not null check (item_amount > 0),
  item_tax numeric(14, 2) not null check (item_tax >= 0),
  unique (credit_note_id, line_number)
);
create index on credit_note_lines (ap_invoice_line_id);
comment on table credit_note_lines is 'credit notes';

create table damages (
  ${DOCUMENT},
  supplier_id int not null references organizations,
  ld_number words not null unique,
  status text not null check (status in ('Draft', 'Issued', 'Disputed', 'Deducted', 'Waived')),
  ld_date date not null,
  order_id int references orders,
  fm_code_id int references fm_codes,
  gl_code_id int references accounts,
  -- Where issuing posted it.
  account_id int references accounts,
  assessment_id int,
  total numeric(14, 2) not null check (total > 0),
  reasons words not null,
  description words
);
create index on damages (contract_id, status);
comment on table damages is 'liquidated damages';

create table breaches (
  order_id int constraint breaches_key primary key references orders,
  damages_id int not null references damages on delete cascade
);
create index on breaches (damages_id);
comment on table breaches is 'liquidated damages';

create table expenses (
  ${DOCUMENT},
  ${PAYEE},
  expense_number words not null unique,
  status text not null check (status in ('Draft', 'Submitted', 'In Payment', 'Paid', 'Cancelled')),
  expense_date date not null,
  due_date date not null,
  reference words,
  description words not null,
  fm_code_id int references fm_codes,
  gl_code_id int references accounts,
  -- Where submitting posted it.
  account_id int references accounts,
  tax_version_id int not null references tax_versions,
  is_tax_chosen boolean not null,
  tax_rate numeric(5, 2) not null,
  printed_gst numeric(14, 2),
  is_tax_cost boolean not null default false,
  amount numeric(14, 2) not null check (amount > 0),
  gst numeric(14, 2) not null,
  total numeric(14, 2) not null,
  check (total = amount + gst)
);
create unique index expenses_reference_key
  on expenses (coalesce(supplier_id, -payee_id), lower(replace(reference, ' ', ''))) where status <> 'Cancelled';
create index on expenses (contract_id, status);
`;
