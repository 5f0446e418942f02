export const releases = /* sql */ `
create table app_tokens (
  id int generated always as identity primary key,
  name words not null,
  token_hash text not null unique,
  remote words not null,
  created_by int not null references users,
  created_at timestamptz not null,
  last_used_at timestamptz,
  revoked_at timestamptz
);
alter table audit_entries add column app_token_id int;

create table releases (
  id int generated always as identity primary key,
  remote words not null,
  version words not null,
  source text not null check (source in ('Bundled', 'Uploaded', 'External')),
  url text,
  -- The build's remote.json.
  build text not null,
  note words,
  released_by words not null,
  released_at timestamptz not null,
  unique (remote, version),
  unique (id, remote),
  check ((source = 'External') = (url is not null))
);

create table release_files (
  release_id int not null references releases,
  name text not null,
  sha256 text not null,
  file_size int not null,
  storage_key text not null,
  primary key (release_id, name)
);
create index on release_files (sha256);
create index on release_files (storage_key);

-- An open tab may ask for any version's chunks at any time.
create trigger append_only before update or delete or truncate on releases
  for each statement execute function refuse_change();
create trigger append_only before update or delete or truncate on release_files
  for each statement execute function refuse_change();

create table remotes (
  name words primary key,
  live_release_id int,
  live_by text,
  live_since timestamptz,
  -- The versions that were live before, oldest first. Rolling back takes the last.
  earlier_release_ids int[] not null default '{}',
  preview_release_id int,
  -- The build that came with the server when it last started.
  bundled_version text,
  -- Someone releases it by hand, so a build that comes with the server no longer goes live by itself.
  is_managed boolean not null default false,
  foreign key (live_release_id, name) references releases (id, remote),
  foreign key (preview_release_id, name) references releases (id, remote)
);

create table preview_users (
  remote words not null references remotes,
  user_id int not null references users on delete cascade,
  primary key (remote, user_id)
);

create table release_events (
  id int generated always as identity primary key,
  remote words not null,
  time_stamp timestamptz not null,
  action text not null,
  actor text not null,
  remark text
);
create index on release_events (remote, id);

create table release_errors (
  id int generated always as identity primary key,
  release_id int not null references releases,
  during text not null check (during in ('load', 'render')),
  place words not null,
  message words not null,
  fingerprint text not null,
  occurrences int not null default 1,
  last_seen_at timestamptz not null,
  last_user_id int not null references users,
  unique (release_id, fingerprint)
);
`;
