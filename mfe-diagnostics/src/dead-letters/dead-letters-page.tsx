import type { ReactElement } from 'react';

export function DeadLettersPage(): ReactElement {
  return <h1>Monitor DLQ</h1>;
}
