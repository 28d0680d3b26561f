import { useSlot } from '@leadflow/shared-auth';
import { NavTabs, Page, PageHeader } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { FieldSettings } from '../custom-fields/field-settings';
import { GuideLink } from '../help/guide-link';
import { CompanySettings } from './company-settings';
import { DataSettings } from './data-settings';
import { PlanSettings } from './plan-settings';
import { ProfileSettings } from './profile-settings';
import { SecuritySettings } from './security-settings';
import { TeamSettings } from './team-settings';

const ROOT = '/dashboard/configuracion';

const SECTIONS = [
  { path: 'empresa', label: 'Empresa', element: <CompanySettings /> },
  { path: 'equipo', label: 'Equipo', element: <TeamSettings /> },
  { path: 'campos', label: 'Campos', element: <FieldSettings /> },
  { path: 'plan', label: 'Plan', element: <PlanSettings /> },
  { path: 'seguridad', label: 'Seguridad', element: <SecuritySettings /> },
  { path: 'datos', label: 'Datos', element: <DataSettings /> },
];

export function SettingsPage(): ReactElement {
  const contributed = useSlot('settings-section').map(({ key, label, Content }) => ({
    path: key.replace(/^mfe-/, '').replace('.', '/'),
    label,
    element: <Content />,
  }));
  const sections = [...SECTIONS, ...contributed];
  const tabs = [
    { to: ROOT, label: 'Perfil', end: true },
    ...sections.map(({ path, label }) => ({ to: `${ROOT}/${path}`, label })),
  ];

  return (
    <Page narrow>
      <PageHeader
        title="Configuración"
        description="Tu cuenta, tu empresa y tu equipo."
        actions={<GuideLink guide="configuracion" />}
      />
      <NavTabs label="Secciones de configuración" tabs={tabs} />
      <Routes>
        <Route index element={<ProfileSettings />} />
        {sections.map(({ path, element }) => (
          <Route key={path} path={path} element={element} />
        ))}
        <Route path="*" element={<Navigate to={ROOT} replace />} />
      </Routes>
    </Page>
  );
}
