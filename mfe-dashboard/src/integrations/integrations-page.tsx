import type { ReactElement } from 'react';

export function IntegrationsPage(): ReactElement {
  return <h1>Integraciones CRM</h1>;
}
