import type { ReactElement } from 'react';

export function ContentPage(): ReactElement {
  return <h1>Contenido</h1>;
}
