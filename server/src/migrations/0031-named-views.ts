export const namedViews = /* sql */ `
create table named_views (
  id int generated always as identity primary key,
  version int not null default 1,
  user_id int not null references users on delete cascade,
  table_name text not null,
  name words not null,
  -- The filter, sort and page size, as they stand in the list's address.
  query text not null,
  -- The columns, in the form of column_settings.
  settings text,
  is_shared boolean not null
);
create unique index named_views_name_key on named_views (table_name, user_id, lower(name));
comment on table named_views is 'named views';
`;
