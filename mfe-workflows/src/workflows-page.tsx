import type { ReactElement } from 'react';

export function WorkflowsPage(): ReactElement {
  return <h1>Flujos de Trabajo</h1>;
}
