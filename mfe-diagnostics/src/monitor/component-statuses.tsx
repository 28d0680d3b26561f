import {
  FW3_COMPONENTS,
  FW3_STATUS_LABELS,
  type Fw3Activity,
  type Fw3Component,
  type Fw3Status,
  summariseFw3,
} from '@leadflow/contracts/fw3-status';
import { Card, Grid, type Tone } from '@leadflow/shared-ui';
import { StatusBadge } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';

export interface ComponentStatusesProps {
  activity: Fw3Activity;
}

const TONES: Record<Fw3Status, Tone> = { active: 'success', inactive: 'warning', error: 'danger' };

const RULES: Array<{ id: Fw3Component; rule: string }> = [
  {
    id: 'orchestrator',
    rule: 'Activo si hay workflows en curso o más del 80\u00a0% termina bien.',
  },
  { id: 'promptGateway', rule: 'Activo si la última búsqueda pudo interpretar su ICP.' },
  { id: 'exportAndNotify', rule: 'Activo si alguna ejecución reciente se completó.' },
];

export function ComponentStatuses({ activity }: ComponentStatusesProps): ReactElement {
  const { components } = summariseFw3(activity);

  return (
    <Grid min={240}>
      {RULES.map(({ id, rule }) => (
        <Card key={id} title={FW3_COMPONENTS[id]} description={rule}>
          <StatusBadge tone={TONES[components[id]]}>
            {FW3_STATUS_LABELS[components[id]]}
          </StatusBadge>
        </Card>
      ))}
    </Grid>
  );
}
