import { describeTouch, type LastTouch } from '@leadflow/contracts/leads/calls';
import type { ListedLead } from '@leadflow/contracts/leads/lead';
import { LEAD_STAGE_LABELS } from '@leadflow/contracts/leads/stages';
import { useAccount, usePermission } from '@leadflow/shared-auth';
import {
  Avatar,
  Badge,
  bareButton,
  color,
  formatDateTime,
  formatDayAndMonth,
  formatRelativeTime,
  radius,
  Row,
  Text,
  truncated,
} from '@leadflow/shared-ui';
import { Menu } from '@leadflow/shared-ui/overlays';
import { Ban, type LucideIcon, Mail, MessageCircle, Phone, Reply, Tag } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { styled } from 'styled-components';

import { dayOf } from '../../calendar/company-days';
import { useCompanyCalendar } from '../../calendar/use-company-calendar';
import { ownerItems, stageItems } from '../change-menus';
import { joinKnown, leadName } from '../describe-lead';
import { StageBadge } from '../stage-badge';
import { useChangeLead } from '../use-change-lead';
import { useMembers } from '../use-members';
import { useMoveLead } from '../use-move-lead';

export const TOUCH_ICONS: Record<LastTouch['kind'], LucideIcon> = {
  call: Phone,
  whatsapp: MessageCircle,
  mail: Mail,
  reply: Reply,
};

const StyledCellButton = styled.button.attrs({ type: 'button' })`
  ${bareButton}
  display: flex;
  max-width: calc(100% + 8px);
  min-height: 30px;
  align-items: center;
  gap: 6px;
  margin-inline: -4px;
  padding: 4px;
  border-radius: ${radius.md};

  &:enabled:hover {
    box-shadow: 0 0 0 1px ${color.borderStrong};
  }
`;

/** Takes only the room that the name leaves, down to its icon. */
const StyledTags = styled(Badge)`
  min-width: 26px;
  max-width: max-content;
  flex: 1 1 0;
  overflow: hidden;

  > svg {
    flex-shrink: 0;
  }
  > span {
    ${truncated}
  }
`;

const NOTHING = (
  <Text size="sm" tone="muted">
    —
  </Text>
);

/** The cells are memoised: ticking one row must not redraw the menus of hundreds. */
export interface LeadCellProps {
  lead: ListedLead;
}

export function LeadWarnings({ lead }: LeadCellProps): ReactElement | null {
  if (!lead.is_suppressed) return null;
  return (
    <Badge tone="danger" icon={Ban}>
      No contactar
    </Badge>
  );
}

export const NameCell = memo(function NameCell({ lead }: LeadCellProps): ReactElement {
  const name = leadName(lead);
  const tags = lead.tags.join(', ');

  return (
    <Row as="span" gap={6} wrap={false}>
      <Text as="span" weight="medium" truncate title={joinKnown([name, lead.title])}>
        {name}
      </Text>
      <LeadWarnings lead={lead} />
      {tags && (
        <StyledTags icon={Tag} title={tags}>
          <span>{tags}</span>
        </StyledTags>
      )}
    </Row>
  );
});

export const StageCell = memo(function StageCell({ lead }: LeadCellProps): ReactElement {
  const canWrite = usePermission('write');
  const { move, dialog } = useMoveLead();
  const label = `${LEAD_STAGE_LABELS[lead.stage]}: etapa de ${leadName(lead)}`;

  return (
    <>
      <Menu
        align="start"
        items={stageItems((stage) => move(lead, stage), lead)}
        trigger={
          <StyledCellButton aria-label={label} disabled={!canWrite}>
            <StageBadge stage={lead.stage} />
          </StyledCellButton>
        }
      />
      {dialog}
    </>
  );
});

export const OwnerCell = memo(function OwnerCell({ lead }: LeadCellProps): ReactElement {
  const canWrite = usePermission('write');
  const { mutate } = useChangeLead();
  const { members, nameOf } = useMembers();
  const owner = nameOf(lead.owner_id);
  const shown = owner ?? 'Sin asignar';

  return (
    <Menu
      items={ownerItems((change) => mutate({ id: lead.id, change }), members, lead)}
      trigger={
        <StyledCellButton
          aria-label={`${shown}: responsable de ${leadName(lead)}`}
          disabled={!canWrite}
        >
          {owner && <Avatar name={owner} size={20} />}
          <Text as="span" size="sm" tone={owner ? 'default' : 'muted'} truncate>
            {shown}
          </Text>
        </StyledCellButton>
      }
    />
  );
});

export const LastTouchCell = memo(function LastTouchCell({ lead }: LeadCellProps): ReactElement {
  const { company } = useAccount();
  const touch = lead.last_touch;
  if (!touch) return NOTHING;
  const Icon = TOUCH_ICONS[touch.kind];
  const title = joinKnown([
    describeTouch(touch),
    formatDateTime(touch.at, company.time_zone),
    touch.text,
  ]);

  return (
    <Row gap={6} wrap={false} title={title}>
      <Icon size={13} color={color.textMuted} role="img" aria-label={describeTouch(touch)} />
      <Text size="sm" truncate>
        {formatRelativeTime(touch.at)}
      </Text>
    </Row>
  );
});

export const NextStepCell = memo(function NextStepCell({ lead }: LeadCellProps): ReactElement {
  const { timeZone, today } = useCompanyCalendar();
  const step = lead.next_step;
  if (!step) return NOTHING;
  const day = step.due_at && dayOf(new Date(step.due_at), timeZone);
  const isLate = day !== null && day < today;
  const date = day && (day === today ? 'Hoy' : formatDayAndMonth(day));
  const text = joinKnown([isLate ? 'Venció' : date, step.title]);

  return (
    <Row as="span" title={joinKnown([date, step.title])}>
      <Text as="span" size="sm" tone={isLate ? 'danger' : undefined} truncate>
        {text}
      </Text>
    </Row>
  );
});
