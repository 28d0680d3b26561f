import { Heading, IconTile, Row, Stack, Text, type Tone } from '@leadflow/shared-ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const StyledMessage = styled(Stack)`
  max-width: 560px;
  min-height: 80dvh;
  justify-content: center;
  margin-inline: auto;
  padding: 24px;
  text-align: center;
`;

export interface FullPageMessageProps {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  description: ReactNode;
  /** False where a layout already provides the `main` landmark. */
  isMain?: boolean;
  /** The actions on offer. */
  children: ReactNode;
}

export function FullPageMessage({
  icon,
  tone,
  title,
  description,
  isMain = true,
  children,
}: FullPageMessageProps): ReactElement {
  return (
    <StyledMessage role={isMain ? 'main' : undefined} align="center" gap={20}>
      <IconTile icon={icon} tone={tone} size={52} />
      <Stack gap={6}>
        <Heading level={1}>{title}</Heading>
        <Text tone="muted">{description}</Text>
      </Stack>
      <Row justify="center">{children}</Row>
    </StyledMessage>
  );
}
