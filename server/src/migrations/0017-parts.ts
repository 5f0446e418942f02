export const parts = /* sql */ `
create table part_locations (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  name words not null,
  active boolean not null default true
);
create unique index part_locations_name_key on part_locations (contract_id, lower(name));

create table part_replacements (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  equipment_id int not null,
  supplier_id int not null references organizations,
  order_id int references orders on delete set null,
  replacement_number words not null unique,
  status text not null check (status in ('Draft', 'Confirmed', 'Cancelled')),
  replacement_date date not null,
  description words,
  created_by int not null references users,
  foreign key (equipment_id, contract_id) references equipment (id, contract_id)
);
create index on part_replacements (equipment_id, replacement_date);
create index on part_replacements (contract_id);
create index on part_replacements (order_id) where order_id is not null;

create table replaced_parts (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  replacement_id int not null references part_replacements on delete cascade,
  sor_item_id int not null references sor_items,
  part_location_id int references part_locations,
  quantity numeric(12, 3) not null check (quantity > 0),
  unit_price numeric(14, 2) not null check (unit_price >= 0),
  cost numeric(14, 2) not null check (cost = round(quantity * unit_price, 2)),
  warranty_end date,
  constraint replaced_parts_part_key unique nulls not distinct (replacement_id, sor_item_id, part_location_id)
);
create index on replaced_parts (sor_item_id);
`;
