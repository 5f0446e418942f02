export const maintenanceClaims = /* sql */ `
create table maintenance_claims (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  supplier_id int not null references organizations,
  claim_number words not null unique,
  status text not null check (status in ('Submitted', 'Accepted', 'Rejected', 'Withdrawn')),
  month date not null check (extract(day from month) = 1),
  reference words not null,
  claimed_visits int not null check (claimed_visits > 0),
  claimed_amount numeric(14, 2) not null check (claimed_amount > 0),
  remark words,
  ap_invoice_id int references ap_invoices on delete set null,
  created_by int not null references users,
  created_at timestamptz not null
);
create unique index maintenance_claims_month_key on maintenance_claims (contract_id, supplier_id, month) where status = 'Submitted';
create index on maintenance_claims (ap_invoice_id) where ap_invoice_id is not null;
comment on table maintenance_claims is 'maintenance claims';

-- The jobs behind a claim, as they stood when it was decided. A job may be deleted later.
create table claimed_visits (
  claim_id int not null references maintenance_claims on delete cascade,
  id int not null,
  job_number text collate "C" not null,
  job_status text not null,
  programme words not null,
  subject words not null,
  property_name words not null,
  planned_date date not null,
  order_number words,
  price numeric(14, 2),
  outcome text not null check (outcome in ('Payable', 'Not verified', 'Billed before')),
  primary key (claim_id, id)
);
`;
