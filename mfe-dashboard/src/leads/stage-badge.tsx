import { LEAD_STAGE_LABELS, LEAD_STAGES, type LeadStage } from '@leadflow/contracts/leads/stages';
import { Badge, type Tone } from '@leadflow/shared-ui';
import {
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleX,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';

export const STAGE_LOOKS: Record<LeadStage, { tone: Tone; icon: LucideIcon }> = {
  nuevo: { tone: 'neutral', icon: CircleDashed },
  contactado: { tone: 'info', icon: Circle },
  calificado: { tone: 'brand', icon: CircleDot },
  ganado: { tone: 'success', icon: CircleCheck },
  perdido: { tone: 'danger', icon: CircleX },
};

export const STAGE_OPTIONS = LEAD_STAGES.map((value) => ({
  value,
  label: LEAD_STAGE_LABELS[value],
}));

export interface StageBadgeProps {
  stage: LeadStage;
}

export function StageBadge({ stage }: StageBadgeProps): ReactElement {
  return <Badge {...STAGE_LOOKS[stage]}>{LEAD_STAGE_LABELS[stage]}</Badge>;
}
