import type { ReactElement } from 'react';

export function PublishedPage(): ReactElement {
  return <h1>LeadFlow AI</h1>;
}
