import type { ReactElement } from 'react';
import { SuitePage } from './suite-page';

export function ReadinessPage(): ReactElement {
  return (
    <SuitePage
      suite="readiness"
      description="¿Está todo listo para producción? Cada fallo dice qué hacer."
    />
  );
}
