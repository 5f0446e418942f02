export const orderFlow = /* sql */ `
alter table orders
  -- When the supplier's clock started. Until then the supplier sees only an order that it raised itself.
  add issued_at timestamptz,
  add is_by_supplier boolean not null default false,
  add is_emergency boolean not null default false,
  add emergency_approval text check (emergency_approval in ('Pending', 'Approved', 'Rejected')),
  add responded_at timestamptz,
  add attended_at timestamptz,
  add paused_at timestamptz,
  add fee_month date check (extract(day from fee_month) = 1),
  add cancel_reason_id int references reference_values,
  add cancel_remark words,
  add unique (id, contract_id);
update orders set issued_at = created_at, is_by_supplier = fm_officer_id is null;
create unique index orders_fee_month_key
  on orders (supplier_id, property_id, coalesce(service_category_id, 0), fee_month)
  where fee_month is not null and order_status <> 'Cancelled';

alter table order_items add job_id int;

create table order_pauses (
  id int generated always as identity primary key,
  version int not null default 1,
  order_id int not null references orders on delete cascade,
  paused_at timestamptz not null,
  resumed_at timestamptz check (resumed_at >= paused_at),
  reason words not null
);
create index on order_pauses (order_id);

create table order_variations (
  id int generated always as identity primary key,
  version int not null default 1,
  order_id int not null references orders,
  number int not null,
  status text not null check (status in ('Pending', 'Approved', 'Rejected', 'Withdrawn')),
  reason words not null,
  total_before numeric(14, 2) not null,
  total_after numeric(14, 2) not null,
  created_by int not null references users,
  created_at timestamptz not null,
  unique (order_id, number)
);
create unique index on order_variations (order_id) where status = 'Pending';
comment on table order_variations is 'variations';

-- Only the lines that change. A quantity of 0 removes one.
create table order_variation_lines (
  id int generated always as identity primary key,
  version int not null default 1,
  order_variation_id int not null references order_variations on delete cascade,
  order_item_id int references order_items on delete set null,
  sor_item_id int references sor_items,
  fm_code_id int references fm_codes,
  job_id int,
  description words not null,
  unit_of_measurement words not null,
  unit_price numeric(14, 2) not null check (unit_price >= 0),
  quantity numeric(12, 3) not null check (quantity >= 0),
  previous_quantity numeric(12, 3) not null,
  amount_change numeric(14, 2) not null
);
create index on order_variation_lines (order_variation_id);
create index on order_variation_lines (order_item_id);
comment on table order_variation_lines is 'variations';

alter table delivery_orders
  add source text not null default 'Logged' check (source in ('Logged', 'Completion', 'Verified jobs')),
  add logged_by int references users;
update delivery_orders set source = 'Completion' where is_automatic;
alter table delivery_orders drop is_automatic;
comment on table delivery_order_lines is 'delivery orders';

create table service_report_groups (
  id int generated always as identity primary key,
  version int not null default 1,
  order_id int not null references orders on delete cascade,
  title words not null
);
create index on service_report_groups (order_id);
`;
