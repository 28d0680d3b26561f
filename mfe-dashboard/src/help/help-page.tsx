import type { ReactElement } from 'react';

export function HelpPage(): ReactElement {
  return <h1>Centro de Ayuda</h1>;
}
