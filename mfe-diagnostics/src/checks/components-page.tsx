import type { ReactElement } from 'react';
import { SuitePage } from './suite-page';

export function ComponentsPage(): ReactElement {
  return (
    <SuitePage suite="components" description="Prueba cada servicio y cada parte del motor." />
  );
}
