export const approvals = /* sql */ `
create table approval_routes (
  id int generated always as identity primary key,
  version int not null default 1,
  -- Null: a template.
  contract_id int references contracts,
  supplier_contract_id int,
  approval_template_id int references approval_routes on delete set null,
  document_type text not null,
  name words not null,
  route_version int not null default 1,
  is_superseded boolean not null default false,
  active boolean not null default true,
  check (supplier_contract_id is null or contract_id is not null),
  foreign key (supplier_contract_id, contract_id) references supplier_contracts (id, contract_id)
);
create unique index approval_routes_active_key
  on approval_routes (contract_id, coalesce(supplier_contract_id, 0), document_type) where active and not is_superseded;

create table approval_levels (
  id int generated always as identity primary key,
  version int not null default 1,
  approval_route_id int not null references approval_routes on delete cascade,
  sequence int not null,
  role_id int not null references roles,
  finance_limit numeric(14, 2) check (finance_limit >= 0),
  unique (approval_route_id, sequence)
);
comment on table approval_levels is 'approval routes';

create table approval_requests (
  id int generated always as identity primary key,
  version int not null default 1,
  contract_id int not null references contracts,
  property_id int references properties,
  approval_route_id int not null references approval_routes,
  document_type text not null,
  document_id int not null,
  document_number words not null,
  label words not null,
  summary words not null,
  payee words,
  amount numeric(14, 2) not null,
  status text not null check (status in ('Pending', 'Approved', 'Rejected', 'Withdrawn')),
  author_ids int[] not null,
  submitted_by int not null references users,
  submitted_at timestamptz not null
);
create index on approval_requests (document_type, document_id);
create index on approval_requests (approval_route_id);
create unique index on approval_requests (document_type, document_id) where status = 'Pending';

create table approval_steps (
  id int generated always as identity primary key,
  version int not null default 1,
  approval_request_id int not null references approval_requests,
  sequence int not null,
  role_id int not null references roles,
  finance_limit numeric(14, 2),
  status text not null check (status in ('Waiting', 'Pending', 'Approved', 'Rejected', 'Skipped')),
  decided_by int references users,
  on_behalf_of int references users,
  is_override boolean not null default false,
  decided_at timestamptz,
  remark words,
  unique (approval_request_id, sequence),
  check ((status in ('Approved', 'Rejected')) = (decided_by is not null))
);
create unique index on approval_steps (approval_request_id) where status = 'Pending';
comment on table approval_steps is 'approval logs';

create table approval_stand_ins (
  id int generated always as identity primary key,
  version int not null default 1,
  user_id int not null references users,
  stand_in_id int not null references users,
  start_date date not null,
  end_date date not null,
  check (end_date >= start_date and stand_in_id <> user_id)
);
create index on approval_stand_ins (user_id);
comment on table approval_stand_ins is 'stand-ins';
`;
