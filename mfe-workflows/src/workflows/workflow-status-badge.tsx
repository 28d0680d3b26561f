import type { WorkflowStatus } from '@leadflow/contracts/workflows';
import { StatusBadge } from '@leadflow/shared-ui/app';
import { Pause, PencilLine, Play } from 'lucide-react';
import type { ReactElement } from 'react';

import { STATUS_LABELS } from '../vocabulary/labels';

const LOOKS = {
  active: { tone: 'success', icon: Play },
  paused: { tone: 'warning', icon: Pause },
  draft: { tone: 'neutral', icon: PencilLine },
} as const;

export function WorkflowStatusBadge({ status }: { status: WorkflowStatus }): ReactElement {
  return <StatusBadge {...LOOKS[status]}>{STATUS_LABELS[status]}</StatusBadge>;
}
