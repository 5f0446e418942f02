export const ledger = /* sql */ `
alter table contracts add unique (id, client_id);

create table books (
  id int generated always as identity primary key,
  version int not null default 1,
  company_id int not null unique references organizations on delete cascade,
  tax_rounding text not null default 'Per line' check (tax_rounding in ('Per line', 'On the total')),
  tax_tolerance numeric(14, 2) not null default 0.05 check (tax_tolerance >= 0),
  closed_through date,
  bank_account_name words,
  bank_account_number text constraint books_account_key unique,
  bank_company_id text,
  paynow_uen text
);
insert into books (company_id) select id from organizations where is_client or id in (select client_id from contracts);

create function open_books() returns trigger language plpgsql as $$
begin
  insert into books (company_id) values (new.id) on conflict do nothing;
  return null;
end $$;
create trigger open_books after insert or update of is_client on organizations
  for each row when (new.is_client) execute function open_books();

create table accounts (
  id int generated always as identity primary key,
  version int not null default 1,
  company_id int not null references organizations,
  gl_code text collate "C" not null check (gl_code = upper(gl_code)),
  name words not null,
  account_type text not null check (account_type in ('Posting', 'Heading', 'Total', 'Begin-Total', 'End-Total')),
  income_balance text not null check (income_balance in ('Income Statement', 'Balance Sheet')),
  blocked boolean not null default false,
  direct_posting boolean not null default true,
  indentation int not null default 0,
  totalling text,
  updated_at timestamptz not null,
  constraint accounts_code_key unique (company_id, gl_code),
  unique (id, company_id)
);
comment on table accounts is 'GL accounts';

create table master_accounts (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null,
  description words,
  account_type text not null check (account_type in ('Asset', 'Liability', 'Equity', 'Income', 'Expense')),
  purpose text unique check (purpose in ('Payables', 'Input tax', 'Opening balances'))
);
create unique index master_accounts_name_key on master_accounts (lower(name));

insert into master_accounts (name, account_type, purpose, description) values
  ('Bank', 'Asset', null, 'The account that pays and receives'),
  ('GST input tax', 'Asset', 'Input tax', 'GST that the company can claim back'),
  ('Trade payables', 'Liability', 'Payables', 'What is owed on open documents'),
  ('Opening balances', 'Equity', 'Opening balances', 'Holds the payables of earlier books until their invoices are imported'),
  ('Damages recovered', 'Income', null, 'Liquidated damages charged to suppliers'),
  ('Other receipts', 'Income', null, 'Money received by PayNow'),
  ('Repairs and maintenance', 'Expense', null, 'Work whose FM code and category have no account'),
  ('Sundry expenses', 'Expense', null, 'Expenses that name no account');

create table contract_accounts (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  company_id int not null,
  account_id int not null,
  master_gl_account_id int references master_accounts,
  fm_code_id int references fm_codes on delete cascade,
  service_category_id int references service_categories on delete cascade,
  check (num_nonnulls(master_gl_account_id, fm_code_id, service_category_id) = 1),
  constraint contract_accounts_key unique nulls not distinct (contract_id, master_gl_account_id, fm_code_id, service_category_id),
  constraint contract_accounts_client_key foreign key (contract_id, company_id) references contracts (id, client_id) on delete cascade,
  foreign key (account_id, company_id) references accounts (id, company_id)
);
create index on contract_accounts (account_id);
comment on table contract_accounts is 'contract GL accounts';

create table transaction_types (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null
);
create unique index transaction_types_name_key on transaction_types (lower(name));

create table account_names (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null,
  master_gl_account_id int not null references master_accounts,
  follows_line boolean not null default false
);
create unique index account_names_name_key on account_names (lower(name));
comment on table account_names is 'GL account names';

insert into account_names (name, master_gl_account_id, follows_line)
select given.name, master_accounts.id, follows_line
from (values
  ('Creditor', 'Trade payables', false), ('Bank', 'Bank', false), ('Cost of work', 'Repairs and maintenance', true),
  ('Sundry cost', 'Sundry expenses', true), ('Damages', 'Damages recovered', false), ('Receipts', 'Other receipts', false)
) as given (name, master, follows_line) join master_accounts on master_accounts.name = master;

create table posting_rules (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int references contracts on delete cascade,
  posting_type text not null
    check (posting_type in ('Invoice', 'Expense', 'Credit Note', 'Damages', 'Payment', 'Offset', 'Receipt')),
  transaction_type_id int not null references transaction_types,
  txn_description words not null,
  debit_name_id int not null references account_names,
  credit_name_id int not null references account_names,
  tax_on text not null default 'Input tax' check (tax_on in ('Input tax', 'Cost')),
  txn_account_type text not null default 'Vendor' check (txn_account_type in ('Vendor', 'G/L Account')),
  remark words,
  constraint posting_rules_key unique nulls not distinct (contract_id, posting_type)
);
comment on table posting_rules is 'posting rules';

insert into transaction_types (name) values ('PURCHASES'), ('PAYMENTJNL'), ('PURCHAPPL'), ('CASHRECJNL');

insert into posting_rules (posting_type, transaction_type_id, txn_description, debit_name_id, credit_name_id)
select posting_type, type.id, words, debit.id, credit.id
from (values
  (1, 'Invoice', 'PURCHASES', 'Invoice {reference}, {payee}', 'Cost of work', 'Creditor'),
  (2, 'Expense', 'PURCHASES', 'Expense {number}, {payee}', 'Sundry cost', 'Creditor'),
  (3, 'Credit Note', 'PURCHASES', 'Credit note {reference}, {payee}', 'Creditor', 'Cost of work'),
  (4, 'Damages', 'PURCHASES', 'Damages {number}, {payee}', 'Creditor', 'Damages'),
  (5, 'Payment', 'PAYMENTJNL', 'Payment to {payee}', 'Creditor', 'Bank'),
  (6, 'Offset', 'PURCHAPPL', 'Offset {number}, {payee}', 'Creditor', 'Creditor'),
  (7, 'Receipt', 'CASHRECJNL', 'PayNow receipt {number}', 'Bank', 'Receipts')
) as given (sequence, posting_type, code, words, debit_name, credit_name)
join transaction_types type on type.name = code
join account_names debit on debit.name = debit_name
join account_names credit on credit.name = credit_name
order by sequence;

create table export_file_names (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null
);
create unique index export_file_names_name_key on export_file_names (lower(name));
insert into export_file_names (name) values ('PRECINCT');

create table export_settings (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null constraint export_settings_key unique references contracts on delete cascade,
  file_name_id int not null references export_file_names,
  target text not null check (target in ('NAV 2018', 'Business Central')),
  journal_template words not null,
  journal_batch words not null,
  dimension_code words,
  delimiter text not null check (delimiter in ('Comma', 'Semicolon', 'Tab')),
  date_format text not null check (date_format in ('DD/MM/YYYY', 'MM/DD/YYYY', 'YYYY-MM-DD')),
  has_header_row boolean not null,
  frequency text not null default 'Off' check (frequency in ('Off', 'Daily', 'Weekly', 'Monthly')),
  run_day int not null default 1,
  run_hour int not null default 22,
  next_run_at timestamptz,
  last_run_at timestamptz,
  last_result words
);
comment on table export_settings is 'export configurations';

create table exports (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  prefix words not null unique,
  status text not null check (status in ('Exported', 'Posted')),
  total numeric(16, 2) not null,
  created_by int references users,
  created_at timestamptz not null,
  posted_at timestamptz
);
comment on table exports is 'accounting exports';

create table export_files (
  id int generated always as identity primary key,
  export_id int not null references exports on delete cascade,
  kind text not null check (kind in ('Headers', 'Lines')),
  file_name words not null,
  row_count int not null,
  content text not null,
  unique (export_id, kind)
);

create table journals (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  company_id int not null,
  journal_number words not null unique,
  source_type text not null check (source_type in (
    'Invoice', 'Expense', 'Credit Note', 'Damages', 'Payment', 'Offset', 'Receipt', 'Manual', 'Opening')),
  -- No foreign key: a journal outlives a document that is deleted.
  document_id int,
  document_number words,
  reference words,
  payee_name words,
  document_date date not null,
  posting_date date not null,
  due_date date,
  description words not null,
  txn_code words,
  is_by_vendor boolean not null default false,
  posting_status text not null check (posting_status in ('Draft', 'Pending', 'Posted')),
  total numeric(16, 2) not null,
  reverses_id int unique references journals,
  export_id int references exports on delete set null,
  created_by int references users,
  created_at timestamptz not null,
  constraint journals_client_key foreign key (contract_id, company_id) references contracts (id, client_id)
);
create index on journals (contract_id, posting_date);
create index on journals (source_type, document_id);
create index on journals (export_id);

create table journal_lines (
  id int generated always as identity primary key,
  version int not null default 1,
  journal_id int not null references journals on delete cascade,
  line_number int not null,
  account_id int not null references accounts,
  description words not null,
  fm_code_id int references fm_codes,
  -- Set on each line of the payables account: the document whose balance it moves.
  payable_id int,
  -- A debit is positive.
  amount numeric(16, 2) not null check (amount <> 0),
  unique (journal_id, line_number)
);
create index on journal_lines (account_id);
create index on journal_lines (payable_id) where payable_id is not null;
comment on table journal_lines is 'ledger entries';

create function check_journal(journal int) returns void language plpgsql as $$
begin
  if exists (select from journals where id = journal and posting_status <> 'Draft')
    and (select sum(amount) is distinct from 0 from journal_lines where journal_id = journal)
  then raise check_violation using message = 'The journal does not balance', constraint = 'journal_balances';
  end if;
end $$;

create function journal_balances() returns trigger language plpgsql as $$
begin
  if tg_table_name = 'journals' then perform check_journal(new.id);
  else perform check_journal(old.journal_id), check_journal(new.journal_id);
  end if;
  return null;
end $$;
create constraint trigger journal_balances after insert or update of posting_status on journals
  deferrable initially deferred for each row execute function journal_balances();
create constraint trigger journal_balances after insert or update or delete on journal_lines
  deferrable initially deferred for each row execute function journal_balances();

create function keep_posted() returns trigger language plpgsql as $$
declare is_posted boolean;
begin
  if tg_table_name = 'journals' then is_posted := old.posting_status = 'Posted';
  else is_posted := exists (select from journals where id in (old.journal_id, new.journal_id) and posting_status = 'Posted');
  end if;
  if is_posted then raise check_violation using message = 'A Posted journal never changes', constraint = 'journal_posted';
  end if;
  return coalesce(new, old);
end $$;
create trigger keep_posted before update or delete on journals for each row execute function keep_posted();
create trigger keep_posted before insert or update or delete on journal_lines for each row execute function keep_posted();
`;
