-- The server's connection has `jit` off. Only what hosted Supabase's API reaches, on connections of
-- its own, needs the setting, and a function passes it on to those that it calls.
alter function private.admit_to_workflow reset jit;
alter function private.apply_workflow_changes reset jit;
alter function private.close_exited_runs reset jit;
alter function private.delete_workflow_runs reset jit;
alter function private.describe_today_item reset jit;
alter function private.due_runs reset jit;
alter function private.lock_workflow_runs reset jit;
alter function private.read_today reset jit;
alter function private.refresh_workflow_stats reset jit;
alter function private.take_workflow_offer reset jit;
alter function private.untouched_leads reset jit;
alter function private.wake_held_runs reset jit;
alter function private.workflow_agenda reset jit;
