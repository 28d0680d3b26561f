-- Without this, a write to the view would be a server error and not a clear refusal.
create function private.refuse_credits_write() returns trigger
language plpgsql set search_path = '' as $$
begin
  raise exception 'El saldo de créditos solo lo cambia el servidor.' using errcode = '42501';
end;
$$;

create trigger read_only instead of insert or update or delete on public.credits
  for each row execute function private.refuse_credits_write();
