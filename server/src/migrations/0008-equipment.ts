export const equipment = /* sql */ `
create table equipment_groups (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int references contracts,
  parent_id int references equipment_groups,
  service_category_id int references service_categories,
  name words not null,
  unique (id, contract_id)
);
call make_tree('equipment_groups');
comment on table equipment_groups is 'equipment types';

create table equipment_fields (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int,
  equipment_group_id int not null references equipment_groups on delete cascade,
  key text not null,
  label words not null,
  kind text not null check (kind in ('Text', 'Number', 'Date', 'Yes/No', 'Choice')),
  required boolean not null,
  choices text[] not null,
  unique (equipment_group_id, key)
);

create table brands (
  id int generated always as identity primary key,
  version int not null default 1,
  name words not null
);
create unique index brands_name_key on brands (lower(name));

create table type_brands (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int,
  equipment_group_id int not null references equipment_groups on delete cascade,
  brand_id int not null references brands,
  constraint type_brands_brand_key unique (equipment_group_id, brand_id),
  unique (id, equipment_group_id)
);
create index on type_brands (brand_id);
comment on table type_brands is 'equipment types';

create table equipment_models (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int,
  type_brand_id int not null references type_brands on delete cascade,
  name words not null,
  unique (id, type_brand_id)
);
create unique index equipment_models_name_key on equipment_models (type_brand_id, lower(name));

create table equipment (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int not null,
  equipment_group_id int not null,
  type_brand_id int,
  model_id int,
  equipment_tag words not null,
  name words not null,
  status text not null default 'Active' check (status in ('Active', 'Out of Service', 'Retired', 'Replaced')),
  serial_number words,
  installation_date date,
  warranty_end date,
  description words,
  service_tags text[] not null default '{}',
  manufacturer_tags text[] not null default '{}',
  custom_fields jsonb not null default '{}',
  replaced_by_id int,
  replaced_on date,
  unique (id, contract_id),
  check (model_id is null or type_brand_id is not null),
  check ((status = 'Replaced') = (replaced_by_id is not null and replaced_on is not null)),
  foreign key (property_id, contract_id) references properties (id, contract_id),
  foreign key (equipment_group_id, contract_id) references equipment_groups (id, contract_id),
  foreign key (type_brand_id, equipment_group_id) references type_brands (id, equipment_group_id),
  foreign key (model_id, type_brand_id) references equipment_models (id, type_brand_id),
  foreign key (replaced_by_id, contract_id) references equipment (id, contract_id)
);
create unique index equipment_tag_key on equipment (contract_id, lower(equipment_tag));
create index on equipment (contract_id, equipment_tag);
create index on equipment (property_id);
create index on equipment (equipment_group_id);
create index on equipment (type_brand_id);
create index on equipment (replaced_by_id) where replaced_by_id is not null;

create table equipment_locations (
  id int generated always as identity primary key,
  version int not null default 1,
  equipment_id int not null references equipment on delete cascade,
  property_id int not null references properties,
  unique (equipment_id, property_id)
);
create index on equipment_locations (property_id);
comment on table equipment_locations is 'equipment that serves it';

alter table orders add equipment_id int, add department_code words,
  add foreign key (equipment_id, contract_id) references equipment (id, contract_id);
create index on orders (equipment_id) where equipment_id is not null;
`;
