import { Button, toneColor } from '@leadflow/shared-ui';
import { CircleCheck, CircleDashed, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

import { DeferredOverlay } from './deferred-overlay';
import { useSourceStatus } from './use-source-status';
import { StyledWideLabel } from './wide-label';

const LOOKS = {
  online: { label: 'API Online', tone: 'success', icon: CircleCheck },
  degraded: { label: 'API degradada', tone: 'warning', icon: TriangleAlert },
  offline: { label: 'API sin conexión', tone: 'danger', icon: CircleX },
  unknown: { label: 'API sin datos', tone: 'neutral', icon: CircleDashed },
} as const;

export function SourceIndicator(): ReactElement {
  const { data, isError } = useSourceStatus();
  const { label, tone, icon: Icon } = LOOKS[data && !isError ? data.status : 'unknown'];
  return (
    <DeferredOverlay
      load={async () => (await import('./source-details')).SourceDetails}
      trigger={
        <Button variant="ghost" size="sm" aria-label={label}>
          <Icon size={14} color={toneColor[tone].text} aria-hidden />
          <StyledWideLabel>{label}</StyledWideLabel>
        </Button>
      }
    />
  );
}
