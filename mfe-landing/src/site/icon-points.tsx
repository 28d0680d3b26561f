import { Grid, IconTile, Row, Text } from '@leadflow/shared-ui';
import type { ReactElement } from 'react';

import { contentIcon } from './content-icon';

export interface IconPointsProps {
  points: readonly { icono: string; titulo: string; descripcion: string }[];
}

export function IconPoints({ points }: IconPointsProps): ReactElement {
  return (
    <Grid as="ul" min={260} gap={28}>
      {points.map(({ icono, titulo, descripcion }, index) => (
        <Row as="li" key={index} align="start" gap={14} wrap={false}>
          <IconTile icon={contentIcon(icono)} />
          <div>
            <Text weight="semibold">{titulo}</Text>
            <Text tone="muted">{descripcion}</Text>
          </div>
        </Row>
      ))}
    </Grid>
  );
}
