import type { ReactElement } from 'react';
import { SuitePage } from './suite-page';

export function JourneyPage(): ReactElement {
  return (
    <SuitePage
      suite="journey"
      description="Un recorrido completo en una empresa temporal. No envía nada fuera."
    />
  );
}
