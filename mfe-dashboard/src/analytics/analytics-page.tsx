import type { ReactElement } from 'react';

export function AnalyticsPage(): ReactElement {
  return <h1>Analítica Avanzada</h1>;
}
