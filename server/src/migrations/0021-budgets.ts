export const budgets = /* sql */ `
alter table contract_settings add overspend_rule text not null default 'Warn' check (overspend_rule in ('Warn', 'Block'));

create table budgets (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  name words not null,
  dept_code words,
  financial_year_start date not null check (extract(day from financial_year_start) = 1),
  financial_year_end date not null,
  status text not null check (status in ('Draft', 'Pending Approval', 'Rejected', 'Approved')),
  revision_count int not null default 0,
  created_by int not null references users,
  updated_by int not null references users,
  constraint budgets_apart exclude using gist (
    int4range(contract_id, contract_id, '[]') with &&, daterange(financial_year_start, financial_year_end, '[]') with &&)
);

create table budget_entries (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  budget_header_id int not null references budgets on delete cascade,
  fm_code_id int not null references fm_codes,
  description words not null,
  budget_category text not null check (budget_category in ('Expense', 'Revenue')),
  property_id int references properties,
  service_category_id int references service_categories,
  work_type text check (work_type in ('Preventive', 'Corrective', 'Reactive')),
  status text not null check (status in ('draft', 'pending', 'approved', 'rev-draft', 'rev-pending', 'rev-approved')),
  revision int,
  amounts numeric(14, 2)[] not null check (cardinality(amounts) = 12),
  total numeric(14, 2) not null
);
create index on budget_entries (budget_header_id, fm_code_id);
comment on table budget_entries is 'budgets';

create index on orders (contract_id, order_issue_date);
create index on ap_invoices (contract_id, invoice_date);
`;
