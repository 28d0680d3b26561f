import type { ReactElement } from 'react';

export function SettingsPage(): ReactElement {
  return <h1>Configuración</h1>;
}
