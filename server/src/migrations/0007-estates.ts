export const estates = /* sql */ `
-- The ids in a key such as 3.17., from the root down.
create function key_ids(key text) returns int[] language sql immutable strict parallel safe
  return string_to_array(rtrim(key, '.'), '.')::int[];

-- What place_property and place_children do for properties, for any table with tree_key and path.
create function place_node() returns trigger language plpgsql as $$
declare parent record;
begin
  execute format('select tree_key, path from %I where id = $1 for share', tg_table_name)
    into parent using new.parent_id;
  new.tree_key := coalesce(parent.tree_key, '') || new.id || '.';
  new.path := coalesce(parent.path || ' > ', '') || new.name;
  return new;
end $$;

create function place_child_nodes() returns trigger language plpgsql as $$
begin
  execute format('update %I set parent_id = parent_id where parent_id = $1', tg_table_name) using new.id;
  return null;
end $$;

create procedure make_tree(tree text) language plpgsql as $$
begin
  execute format($ddl$
    alter table %1$I add tree_key text collate "C" not null default '', add path words not null default '';
    create trigger place_node before insert or update of name, parent_id on %1$I
      for each row execute function place_node();
    create trigger place_child_nodes after update on %1$I for each row
      when (old.tree_key <> new.tree_key or old.path <> new.path) execute function place_child_nodes();
    create unique index %2$I on %1$I (coalesce(contract_id, 0), coalesce(parent_id, 0), lower(name));
    create index on %1$I (parent_id);
    create index on %1$I (contract_id);
    update %1$I set parent_id = null where parent_id is null;
  $ddl$, tree, tree || '_name_key');
end $$;

alter table service_categories drop constraint service_categories_contract_id_parent_id_name_key;
call make_tree('service_categories');
call make_tree('sor_groups');

-- A row that is part of another repeats its contract_id, which is null under a master.
create table fault_types (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int,
  service_category_id int not null references service_categories on delete cascade,
  name words not null,
  active boolean not null default true
);
create unique index fault_types_name_key on fault_types (service_category_id, lower(name));

alter table contract_terms drop constraint contract_terms_apart,
  add constraint contract_terms_apart exclude using gist (
    int4range(contract_id, contract_id, '[]') with &&,
    daterange(start_date, end_date, '[]') with &&
  ) deferrable;
comment on table contract_terms is 'terms';

create table contract_settings (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null unique references contracts on delete cascade,
  allows_free_lines boolean not null default true,
  requires_category boolean not null default false,
  backdate_days int check (backdate_days >= 0),
  default_priority words,
  expires_automatically boolean not null default false,
  report_heading words,
  report_subheading words,
  report_footer words,
  order_title words not null default 'Work Order',
  prints_prices boolean not null default true,
  order_terms words,
  stamp_position text not null default 'Right' check (stamp_position in ('Left', 'Centre', 'Right', 'None')),
  stamp_has_border boolean not null default true,
  stamp_text words not null default 'Works order confirmation',
  stamp_lines int not null default 1 check (stamp_lines between 0 and 3),
  default_tolerance_days int not null default 7 check (default_tolerance_days >= 0),
  auto_expire_statuses text[] not null default '{Pending,Planned,Due,Started}',
  job_editable_statuses text[] not null
    default '{Planned,Due,Started,Completed,Verified,Cancelled,Expired,End,Inactive}',
  checklist_editable_statuses text[] not null
    default '{Planned,Due,Started,Completed,Verified,Cancelled,Expired,End,Inactive}',
  issue_editable_statuses text[] not null
    default '{Planned,Due,Started,Completed,Verified,Cancelled,Expired,End,Inactive}'
);
insert into contract_settings (contract_id) select id from contracts order by id;

create table fm_codes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  fm_code words not null,
  description words not null,
  active boolean not null default true
);
create unique index fm_codes_code_key on fm_codes (contract_id, lower(fm_code));
comment on table fm_codes is 'FM codes';

create table teams (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  supplier_id int references organizations,
  name words not null
);
create unique index teams_name_key on teams (contract_id, coalesce(supplier_id, 0), lower(name));

create table team_members (
  id int generated always as identity primary key,
  version int not null default 1,
  team_id int not null references teams on delete cascade,
  user_id int not null references users,
  unique (team_id, user_id)
);
create index on team_members (user_id);

create table property_versions (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  property_id int not null,
  effective_date date not null,
  configured_as words not null,
  lettable boolean not null,
  remarks words,
  constraint property_versions_date_key unique (property_id, effective_date),
  foreign key (property_id, contract_id) references properties (id, contract_id) on delete cascade
);

create table department_codes (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  property_id int not null constraint department_codes_property_key unique,
  code words not null,
  name words not null,
  foreign key (property_id, contract_id) references properties (id, contract_id)
);

create table contact_sites (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  property_id int not null,
  name words not null,
  designation words,
  phone words,
  email words,
  remarks words,
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
create index on contact_sites (property_id);
comment on table contact_sites is 'site contacts';

create table inventory_sets (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  name words not null
);
create unique index inventory_sets_name_key on inventory_sets (contract_id, lower(name));

create table inventory_set_items (
  id int generated always as identity primary key,
  version int not null default 1,
  inventory_set_id int not null references inventory_sets on delete cascade,
  name words not null,
  quantity int not null check (quantity > 0)
);
create unique index inventory_set_items_name_key on inventory_set_items (inventory_set_id, lower(name));

create table room_items (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null,
  property_id int not null,
  name words not null,
  expected_quantity int not null check (expected_quantity >= 0),
  quantity int check (quantity >= 0),
  condition text not null default 'Good' check (condition in ('Good', 'Worn', 'Damaged')),
  checked_on date,
  remarks words,
  foreign key (property_id, contract_id) references properties (id, contract_id)
);
create unique index room_items_name_key on room_items (property_id, lower(name));
comment on table room_items is 'room inventory';
`;
