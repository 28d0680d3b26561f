import type { ReactElement } from 'react';

export function CreditsPage(): ReactElement {
  return <h1>Sistema de Créditos</h1>;
}
