import { X, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, radius, toneColor, type Tone } from '../theme/tokens';
import { IconButton } from './button';
import { Row, Stack } from './layout';
import { Text } from './text';
import { TONE_ICONS } from './tone-icons';

const StyledAlert = styled.div<{ $tone: Tone }>`
  --tone: ${({ $tone }) => toneColor[$tone].text};
  display: flex;
  align-items: start;
  gap: 10px;
  padding: 12px 14px;
  border: 1px solid color-mix(in srgb, var(--tone) 18%, transparent);
  border-radius: ${radius.lg};
  background: ${({ $tone }) => toneColor[$tone].soft};
  color: ${color.text};

  > svg {
    margin-top: 2px;
    color: var(--tone);
  }
  > button {
    margin: -5px -6px;
  }
`;

const StyledContent = styled(Row)`
  flex: 1;

  > :first-child {
    flex: 1 1 220px;
  }
`;

export interface AlertProps {
  tone?: Tone;
  title?: ReactNode;
  icon?: LucideIcon;
  action?: ReactNode;
  onDismiss?: () => void;
  children?: ReactNode;
}

export function Alert({
  tone = 'info',
  title,
  icon: Icon = TONE_ICONS[tone],
  action,
  onDismiss,
  children,
}: AlertProps): ReactElement {
  return (
    <StyledAlert $tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon size={17} aria-hidden />
      <StyledContent gap={12}>
        <Stack gap={2}>
          {title && <Text weight="semibold">{title}</Text>}
          {children && <div>{children}</div>}
        </Stack>
        {action && <Row>{action}</Row>}
      </StyledContent>
      {onDismiss && <IconButton icon={X} size="sm" label="Cerrar aviso" onClick={onDismiss} />}
    </StyledAlert>
  );
}
