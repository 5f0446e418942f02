export const fieldWork = /* sql */ `
-- What became of each change that a phone sent. It is kept for good, because a phone may send one again after weeks.
create table field_changes (
  user_id int not null references users on delete cascade,
  key text not null,
  outcome text check (outcome in ('Saved', 'Conflict', 'Refused')),
  reason text,
  can_overwrite boolean not null default false,
  received_at timestamptz not null,
  primary key (user_id, key)
);
`;
