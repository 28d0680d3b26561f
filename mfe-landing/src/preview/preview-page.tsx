import type { ReactElement } from 'react';

export function PreviewPage(): ReactElement {
  return <h1>Vista previa</h1>;
}
