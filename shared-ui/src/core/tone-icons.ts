import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { Tone } from '../theme/tokens';

export const TONE_ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  brand: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};
