-- Fixed-window counters that every gateway shares. Keys are hashes, never addresses.
create table private.rate_limits (
  name text not null,
  key text not null,
  uses integer not null,
  resets_at timestamptz not null,
  primary key (name, key)
);

alter table private.rate_limits enable row level security;
