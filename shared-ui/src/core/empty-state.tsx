import { CircleAlert, Inbox, RotateCw, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { describeError } from '../format/text';
import type { Tone } from '../theme/tokens';
import { Button } from './button';
import { IconTile } from './icon-tile';
import { Row, Stack } from './layout';
import { Text } from './text';

const StyledState = styled(Stack)`
  max-width: 480px;
  margin-inline: auto;
  padding: 40px 20px;
  text-align: center;
`;

export interface EmptyStateProps {
  icon?: LucideIcon;
  tone?: Tone;
  title: ReactNode;
  description?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({
  icon = Inbox,
  tone = 'brand',
  title,
  description,
  action,
}: EmptyStateProps): ReactElement {
  return (
    <StyledState align="center">
      <IconTile icon={icon} tone={tone} size={44} />
      <Stack gap={4}>
        <Text size="lg" weight="semibold">
          {title}
        </Text>
        {description && (
          <Text as="div" tone="muted">
            {description}
          </Text>
        )}
      </Stack>
      {action && <Row justify="center">{action}</Row>}
    </StyledState>
  );
}

export interface ErrorStateProps {
  title?: string;
  message?: ReactNode;
  error?: unknown;
  onRetry?: () => unknown;
  actions?: ReactNode;
}

export function ErrorState({
  title = 'No se pudo cargar esta sección',
  message,
  error,
  onRetry,
  actions,
}: ErrorStateProps): ReactElement {
  const retry = onRetry && (
    <Button icon={RotateCw} onClick={() => void onRetry()}>
      Intentar de nuevo
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState
        icon={CircleAlert}
        tone="danger"
        title={title}
        description={message ?? describeError(error)}
        action={
          (retry ?? actions) && (
            <>
              {retry}
              {actions}
            </>
          )
        }
      />
    </div>
  );
}
