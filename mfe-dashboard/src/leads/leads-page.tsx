import type { ReactElement } from 'react';

export function LeadsPage(): ReactElement {
  return <h1>Base de Datos de Leads</h1>;
}
