export const remarks = /* sql */ `
create table remarks (
  id int generated always as identity primary key,
  version int not null default 1,
  work_item_type text not null,
  work_item_id int not null,
  part_id int,
  remark_type text not null,
  description words not null,
  time_stamp timestamptz not null,
  user_id int not null references users
);
create index on remarks (work_item_type, work_item_id);

alter table activity_logs add is_manual boolean not null default false, add is_deleted boolean not null default false;

create table reference_values (
  id int generated always as identity primary key,
  version int not null default 1,
  list text not null,
  name words not null,
  active boolean not null default true
);
create unique index reference_values_name_key on reference_values (list, lower(name));
insert into reference_values (list, name) values
  ('cancel_reason', 'Raised in error'), ('cancel_reason', 'Duplicate'), ('cancel_reason', 'No longer needed'),
  ('cancel_reason', 'Given to another supplier'), ('cancel_reason', 'Covered by a warranty');
`;
