import { Heading, Row, Stack } from '@leadflow/shared-ui';
import type { ReactElement, ReactNode } from 'react';

export interface PanelSectionProps {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function PanelSection({ title, aside, children }: PanelSectionProps): ReactElement {
  return (
    <Stack gap={12}>
      <Row justify="between">
        <Heading level={3}>{title}</Heading>
        {aside}
      </Row>
      {children}
    </Stack>
  );
}
