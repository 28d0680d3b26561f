-- A feature is available when its flag and those of all its dependencies are on.
create table public.feature_flags (
  id text primary key check (id ~ '^[a-z][a-z0-9-]*$'),
  name text not null,
  description text not null default '',
  enabled boolean not null,
  category text not null check (category in ('core', 'advanced', 'debug')),
  dependencies text[] not null default '{}',
  required_permissions text[] not null default '{}',
  updated_at timestamptz not null default now()
);

insert into public.feature_flags (id, name, description, enabled, category, dependencies)
values
  ('dashboard', 'Panel Principal', 'Indicadores y próximos pasos', true, 'core', '{}'),
  ('health', 'Salud del Sistema', 'Estado de los servicios', true, 'core', '{}'),
  ('busquedas', 'Gestión de Búsquedas', 'Búsquedas por cliente ideal', true, 'core', '{}'),
  ('leads', 'Base de Datos de Leads', 'Lista, ficha y exportación de leads', true, 'core', '{}'),
  ('configuracion', 'Configuración', 'Perfil, empresa, equipo y seguridad', true, 'core', '{}'),
  ('workflows', 'Flujos de Trabajo', 'Seguimiento automático', true, 'advanced', '{leads,busquedas}'),
  ('analytics', 'Analítica Avanzada', 'Gráficos y embudo de ventas', true, 'advanced', '{leads}'),
  ('integraciones', 'Integraciones CRM', 'CRM, correo, webhooks y fuentes', true, 'advanced', '{}'),
  ('creditos', 'Sistema de Créditos', 'Saldo, paquetes y planes', true, 'advanced', '{}');

-- Every diagnostic page depends on `debug`, so they all start off and one switch opens them.
insert into public.feature_flags
  (id, name, description, enabled, category, dependencies, required_permissions)
select id, name, description, id <> 'debug', 'debug', array_remove('{debug}', id), '{admin}'
from (
  values
    ('debug', 'Herramientas de diagnóstico', 'Abre las páginas de diagnóstico'),
    ('dlq', 'Monitor DLQ', 'Trabajos que agotaron sus reintentos'),
    ('monitoreo-fw3', 'Monitoreo FW3', 'Estado y rendimiento del proceso'),
    ('configuracion-fw3', 'Configuración FW3', 'Parámetros del proceso'),
    ('testing-fw3', 'Testing FW3', 'Prueba de una etapa'),
    ('auto-testing-fw3', 'Auto Testing FW3', 'Prueba de todos los componentes'),
    ('deep-testing', 'Deep Testing', 'Prueba de un recorrido completo'),
    ('validacion-fw3', 'Validación FW3', 'Preparación para producción'),
    ('testing-dashboard', 'Historial de pruebas', 'Resultados de todas las pruebas')
) as flag (id, name, description);

alter table public.feature_flags enable row level security;

create policy "Anyone reads the flags" on public.feature_flags
  for select to anon, authenticated using (true);

create policy "Platform administrators switch the flags" on public.feature_flags
  for update to authenticated using ((select public.is_admin_user()));

create trigger a_limit_client_updates before update on public.feature_flags
  for each row execute function private.limit_client_updates('enabled');
create trigger touch_updated_at before update on public.feature_flags
  for each row execute function private.touch_updated_at();

call private.enable_live_updates('public.feature_flags', 'platform');
