-- The foreign key from a step to its run keeps the plan of its first check. Made while there were
-- few runs, that plan read them all for every step of a large batch of work.
alter function private.save_workflow_runs set enable_seqscan = off;
