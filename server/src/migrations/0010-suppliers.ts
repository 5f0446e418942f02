export const suppliers = /* sql */ `
alter table vendor_linkings add billing_address words, add finance_email words, add bank_name words,
  add bank_bic text, add bank_account_name words, add bank_account_number text;

create table creditor_codes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  vendor_linking_id int not null references vendor_linkings on delete cascade,
  creditor_code words not null,
  effective_date date,
  constraint creditor_codes_date_key unique nulls not distinct (vendor_linking_id, effective_date)
);
insert into creditor_codes (contract_id, vendor_linking_id, creditor_code)
select contract_id, id, creditor_code from vendor_linkings where creditor_code is not null order by id;
alter table vendor_linkings drop creditor_code;

create table supplier_contracts (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  supplier_id int not null references organizations,
  vendor_linking_id int not null references vendor_linkings,
  code words not null,
  name words not null,
  status text not null default 'Draft'
    check (status in ('Draft', 'Active', 'Expired', 'Terminated', 'Closed', 'Reopening')),
  contract_sum numeric(14, 2) check (contract_sum >= 0),
  description words,
  unique (id, contract_id)
);
create unique index supplier_contracts_code_key on supplier_contracts (contract_id, lower(code));
create index on supplier_contracts (vendor_linking_id);

create table supplier_terms (
  id int generated always as identity primary key,
  version int not null default 1,
  supplier_contract_id int not null references supplier_contracts on delete cascade,
  start_date date not null,
  end_date date not null,
  check (end_date >= start_date),
  constraint supplier_terms_apart exclude using gist (
    int4range(supplier_contract_id, supplier_contract_id, '[]') with &&,
    daterange(start_date, end_date, '[]') with &&
  ) deferrable
);
create index on supplier_terms (supplier_contract_id, start_date);

create table supplier_categories (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  supplier_contract_id int not null references supplier_contracts on delete cascade,
  service_category_id int not null,
  unique (supplier_contract_id, service_category_id),
  foreign key (service_category_id, contract_id) references service_categories (id, contract_id)
);
comment on table supplier_categories is 'supplier contracts';

create table supplier_properties (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  supplier_contract_id int not null references supplier_contracts on delete cascade,
  property_id int not null,
  unique (supplier_contract_id, property_id),
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
create index on supplier_properties (property_id);
comment on table supplier_properties is 'supplier contracts';

create table supplier_prices (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  supplier_contract_id int not null references supplier_contracts on delete cascade,
  sor_item_id int not null references sor_items,
  effective_date date not null,
  unit_price numeric(14, 2) not null check (unit_price >= 0),
  supplier_code words,
  constraint supplier_prices_date_key unique (sor_item_id, supplier_contract_id, effective_date)
);
create index on supplier_prices (supplier_contract_id);
comment on table supplier_prices is 'suppliers'' prices';

alter table orders add supplier_contract_id int,
  add foreign key (supplier_contract_id, contract_id) references supplier_contracts (id, contract_id);
create index on orders (supplier_contract_id);
`;
