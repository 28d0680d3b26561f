import type { ReactElement } from 'react';

export function SearchesPage(): ReactElement {
  return <h1>Gestión de Búsquedas</h1>;
}
