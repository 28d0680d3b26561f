select
  routine.proname as name,
  format_type(routine.prorettype, null) as "returnType",
  routine.proretset as "returnsSet",
  (
    select coalesce(json_agg(json_build_object(
      'name', routine.proargnames[position],
      'type', format_type(type, null),
      'isOutput', coalesce(routine.proargmodes[position] in ('o', 't'), false),
      'hasDefault', position > routine.pronargs - routine.pronargdefaults
    ) order by position), '[]')
    from unnest(coalesce(routine.proallargtypes, routine.proargtypes::oid[]))
      with ordinality as parameter (type, position)
  ) as parameters
from pg_proc as routine
where routine.pronamespace = 'public'::regnamespace
  and has_function_privilege('authenticated', routine.oid, 'execute')
order by routine.proname;
