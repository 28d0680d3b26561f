import { X } from 'lucide-react';
import { useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button, IconButton } from '../core/button';
import { Stack } from '../core/layout';
import { Text } from '../core/text';
import { TONE_ICONS } from '../core/tone-icons';
import { floatingSurface, slideIn } from '../theme/mixins';
import { toneColor, type Tone } from '../theme/tokens';

const SWIPE_DISTANCE = 50;

const StyledCard = styled.div<{ $tone: Tone }>`
  ${floatingSurface}
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: start;
  gap: 10px;
  padding: 12px 14px;
  animation: ${slideIn} 180ms ease-out;
  pointer-events: auto;
  touch-action: pan-y;
  user-select: none;

  > svg {
    margin-top: 2px;
    color: ${({ $tone }) => toneColor[$tone].text};
  }
  > button {
    margin: -4px -7px;
  }
`;

export interface ToastAction {
  label: string;
  onClick?: () => void;
}

interface ToastCardProps {
  tone: Tone;
  title: string;
  description?: string;
  action?: ToastAction;
  onClose: () => void;
}

export function ToastCard({
  tone,
  title,
  description,
  action,
  onClose,
}: ToastCardProps): ReactElement {
  const swipeStart = useRef<number | null>(null);
  const [offset, setOffset] = useState(0);
  const Icon = TONE_ICONS[tone];

  function startSwipe(event: PointerEvent): void {
    // Capturing the pointer would take the click away from a button.
    if (event.target instanceof Element && event.target.closest('button')) return;
    swipeStart.current = event.clientX;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function followSwipe(event: PointerEvent): void {
    if (swipeStart.current !== null) setOffset(Math.max(0, event.clientX - swipeStart.current));
  }

  function endSwipe(): void {
    swipeStart.current = null;
    if (offset >= SWIPE_DISTANCE) onClose();
    setOffset(0);
  }

  return (
    <StyledCard
      $tone={tone}
      role={tone === 'danger' ? 'alert' : 'status'}
      style={{ translate: `${offset}px` }}
      onPointerDown={startSwipe}
      onPointerMove={followSwipe}
      onPointerUp={endSwipe}
      onPointerCancel={endSwipe}
    >
      <Icon size={17} aria-hidden />
      <Stack gap={8} align="start">
        <div>
          <Text weight="medium">{title}</Text>
          {description && (
            <Text size="sm" tone="muted">
              {description}
            </Text>
          )}
        </div>
        {action && (
          <Button
            size="sm"
            onClick={() => {
              action.onClick?.();
              onClose();
            }}
          >
            {action.label}
          </Button>
        )}
      </Stack>
      <IconButton icon={X} size="sm" label="Cerrar aviso" onClick={onClose} />
    </StyledCard>
  );
}
