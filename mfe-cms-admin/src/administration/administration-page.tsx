import type { ReactElement } from 'react';

export function AdministrationPage(): ReactElement {
  return <h1>Administración</h1>;
}
