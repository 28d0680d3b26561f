import { NavTabs, Page, PageHeader } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { AuditLog } from './audit/audit-log';
import { Catalogue } from './catalogue/catalogue';
import { CompanyList } from './companies/company-list';
import { SharedDirectories } from './directories/shared-directories';
import { FlagList } from './flags/flag-list';
import { OrderList } from './orders/order-list';
import { Releases } from './releases/releases';

const ROOT = '/dashboard/administracion';

const SECTIONS = [
  { path: 'empresas', label: 'Empresas', element: <CompanyList /> },
  { path: 'pedidos', label: 'Pedidos', element: <OrderList /> },
  { path: 'precios', label: 'Planes y paquetes', element: <Catalogue /> },
  { path: 'directorios', label: 'Directorios', element: <SharedDirectories /> },
  { path: 'funciones', label: 'Funciones', element: <FlagList /> },
  { path: 'versiones', label: 'Versiones', element: <Releases /> },
  { path: 'auditoria', label: 'Auditoría', element: <AuditLog /> },
];

const TABS = SECTIONS.map(({ path, label }) => ({ to: `${ROOT}/${path}`, label }));

export function AdministrationPage(): ReactElement {
  return (
    <Page>
      <PageHeader
        title="Administración"
        description="Lo que cambies aquí afecta a toda la plataforma y queda registrado."
      />
      <NavTabs label="Secciones de administración" tabs={TABS} />
      <Routes>
        {SECTIONS.map(({ path, element }) => (
          <Route key={path} path={path} element={element} />
        ))}
        <Route path="*" element={<Navigate to={`${ROOT}/empresas`} replace />} />
      </Routes>
    </Page>
  );
}
