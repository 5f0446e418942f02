export const casesAndOrders = /* sql */ `
create table cases (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int not null,
  service_category_id int,
  case_number words not null unique,
  status text not null default 'Open' check (status in (
    'Open', 'Assigned', 'PIC Acknowledged', 'On Site', 'In Progress', 'RWO Issued', 'Completed', 'Closed', 'Cancelled'
  )),
  priority_name text not null,
  avenue_of_feedback text not null,
  feedback_detail words not null,
  other_locations words,
  requestor_user_id int references users,
  requestor_name words,
  requestor_phone words,
  requestor_email words,
  recorded_by int references users,
  recorded_at timestamptz not null,
  reported_at timestamptz not null,
  completed_at timestamptz,
  custom_fields jsonb not null default '{}',
  unique (id, contract_id),
  foreign key (property_id, contract_id) references properties (id, contract_id),
  foreign key (service_category_id, contract_id) references service_categories (id, contract_id)
);
create index on cases (reported_at, id);
create index on cases (contract_id, status);
create index on cases (property_id);

create table orders (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int not null,
  supplier_id int not null references organizations,
  service_category_id int,
  case_id int,
  order_number words not null unique,
  order_type text not null check (order_type in ('Preventive', 'Corrective', 'Reactive')),
  order_status text not null check (order_status in (
    'Draft', 'Pending Approval', 'Rejected', 'Issued', 'Acknowledged', 'In Progress', 'Completed', 'Verified',
    'Closed', 'Cancelled'
  )),
  priority text not null,
  description words not null,
  service_location words,
  fm_officer_id int references users,
  created_by int not null references users,
  created_at timestamptz not null,
  order_issue_date date not null,
  completed_date timestamptz,
  verified_at timestamptz,
  total numeric(14, 2) not null check (total >= 0),
  foreign key (property_id, contract_id) references properties (id, contract_id),
  foreign key (service_category_id, contract_id) references service_categories (id, contract_id),
  foreign key (case_id, contract_id) references cases (id, contract_id)
);
create index on orders (contract_id, order_status);
create index on orders (supplier_id, order_status);
create index on orders (property_id);
create index on orders (case_id);
comment on table orders is 'work orders';

create table order_items (
  id int generated always as identity primary key,
  version int not null default 1,
  order_id int not null references orders on delete cascade,
  line_number int not null,
  sor_item_id int references sor_items,
  description words not null,
  unit_of_measurement words not null,
  quantity numeric(12, 3) not null check (quantity > 0),
  qty_delivered numeric(12, 3) not null default 0,
  unit_price numeric(14, 2) not null check (unit_price >= 0),
  net_amount numeric(14, 2) not null,
  unique (order_id, line_number),
  check (qty_delivered between 0 and quantity),
  check (net_amount = round(quantity * unit_price, 2))
);
comment on table order_items is 'order lines';

create table delivery_orders (
  id int generated always as identity primary key,
  version int not null default 1,
  order_id int not null references orders,
  do_number words not null unique,
  do_ref_number words,
  log_time timestamptz not null,
  -- Written by completing the order, and taken back if it is sent back.
  is_automatic boolean not null default false
);
create index on delivery_orders (order_id);

create table delivery_order_lines (
  id int generated always as identity primary key,
  version int not null default 1,
  delivery_order_id int not null references delivery_orders on delete cascade,
  order_item_id int not null references order_items,
  delivered_quantity numeric(12, 3) not null check (delivered_quantity > 0),
  unique (delivery_order_id, order_item_id)
);
create index on delivery_order_lines (order_item_id);
`;
