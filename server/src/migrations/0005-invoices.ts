export const invoices = /* sql */ `
create table tax_codes (
  id int generated always as identity primary key,
  version int not null default 1,
  code words not null unique,
  name words not null
);

create table tax_versions (
  id int generated always as identity primary key,
  version int not null default 1,
  tax_code_id int not null references tax_codes,
  effective_date date not null,
  rate numeric(5, 2) not null check (rate between 0 and 100),
  unique (tax_code_id, effective_date)
);

insert into tax_codes (code, name) values ('TX', 'Standard-rated purchase'), ('NR', 'Supplier not GST-registered');
insert into tax_versions (tax_code_id, effective_date, rate)
select id, effective_date::date, rate
from tax_codes join (values
  ('TX', '1994-04-01', 3), ('TX', '2003-01-01', 4), ('TX', '2004-01-01', 5), ('TX', '2007-07-01', 7),
  ('TX', '2023-01-01', 8), ('TX', '2024-01-01', 9), ('NR', '1994-04-01', 0)
) as history (code, effective_date, rate) using (code);

create table ap_invoices (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  supplier_id int not null references organizations,
  invoice_number words not null unique,
  supplier_invoice_ref_no words not null,
  status text not null default 'Draft'
    check (status in ('Draft', 'Pending Verification', 'Verified', 'In Payment', 'Paid', 'Cancelled')),
  creditor_code words,
  invoice_date date not null,
  due_date date not null,
  amount numeric(14, 2) not null,
  gst numeric(14, 2) not null,
  total numeric(14, 2) not null,
  remark words,
  created_by int not null references users,
  created_at timestamptz not null,
  check (total = amount + gst)
);
create unique index ap_invoices_reference_key
  on ap_invoices (supplier_id, lower(replace(supplier_invoice_ref_no, ' ', ''))) where status <> 'Cancelled';
create index on ap_invoices (contract_id, status);
comment on table ap_invoices is 'AP invoices';

create table ap_invoice_lines (
  id int generated always as identity primary key,
  version int not null default 1,
  ap_invoice_id int not null references ap_invoices on delete cascade,
  line_number int not null,
  order_item_id int not null references order_items,
  quantity numeric(12, 3) not null check (quantity > 0),
  unit_price numeric(14, 2) not null,
  tax_version_id int not null references tax_versions,
  tax_rate numeric(5, 2) not null,
  billable_amount numeric(14, 2) not null check (billable_amount >= 0),
  billable_tax_amount numeric(14, 2) not null,
  billable_total_amount numeric(14, 2) not null,
  unique (ap_invoice_id, line_number),
  check (billable_total_amount = billable_amount + billable_tax_amount)
);
create index on ap_invoice_lines (order_item_id);
comment on table ap_invoice_lines is 'AP invoices';
`;
