export const rates = /* sql */ `
create table service_categories (
  id int generated always as identity primary key,
  version int not null default 1,
  -- Null: the master tree.
  contract_id int references contracts,
  parent_id int references service_categories,
  name words not null,
  active boolean not null default true,
  unique (id, contract_id),
  unique nulls not distinct (contract_id, parent_id, name)
);

create table vendor_linkings (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  supplier_id int not null references organizations,
  creditor_code words,
  payment_term_days int not null default 30 check (payment_term_days >= 0),
  active boolean not null default true,
  unique (contract_id, supplier_id)
);
comment on table vendor_linkings is 'linked suppliers';

create table sor_groups (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  parent_id int references sor_groups,
  name words not null
);
comment on table sor_groups is 'groups of rates';

create table sor_items (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  sor_group_id int not null references sor_groups,
  service_category_id int not null,
  -- Null: any linked supplier may be given this work.
  default_supplier_id int references organizations,
  sor_code words not null,
  name words not null,
  unit_of_measurement words not null,
  min_qty int not null check (min_qty >= 0),
  max_qty int not null,
  active boolean not null default true,
  check (max_qty >= min_qty),
  foreign key (service_category_id, contract_id) references service_categories (id, contract_id)
);
create unique index sor_items_code_key on sor_items (contract_id, lower(sor_code));
comment on table sor_items is 'rates';

create table sor_versions (
  id int generated always as identity primary key,
  version int not null default 1,
  sor_item_id int not null references sor_items on delete cascade,
  effective_date date not null,
  unit_price numeric(14, 2) not null check (unit_price >= 0),
  unique (sor_item_id, effective_date)
);
`;
