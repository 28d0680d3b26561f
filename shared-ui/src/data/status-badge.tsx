import { CircleDashed, CircleDot, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from '../core/badge';
import { Spinner } from '../core/spinner';
import { TONE_ICONS } from '../core/tone-icons';
import type { Tone } from '../theme/tokens';

const STATUS_ICONS = { ...TONE_ICONS, neutral: CircleDashed, brand: CircleDot, info: CircleDot };

export interface StatusBadgeProps {
  tone: Tone;
  icon?: LucideIcon;
  busy?: boolean;
  children: ReactNode;
}

/** Pairs the colour with an icon, so that a status never depends on colour alone. */
export function StatusBadge({
  tone,
  icon = STATUS_ICONS[tone],
  busy = false,
  children,
}: StatusBadgeProps): ReactElement {
  return (
    <Badge tone={tone} icon={busy ? undefined : icon}>
      {busy && <Spinner size={12} />}
      {children}
    </Badge>
  );
}
