import type { ReactElement } from 'react';

export function LandingPage(): ReactElement {
  return <h1>LeadFlow AI</h1>;
}
