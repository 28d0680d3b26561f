import { StatusBadge } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';

export interface PageStatusProps {
  status: string;
}

export function PageStatus({ status }: PageStatusProps): ReactElement {
  return status === 'published' ? (
    <StatusBadge tone="success">Publicada</StatusBadge>
  ) : (
    <StatusBadge tone="neutral">Borrador</StatusBadge>
  );
}
