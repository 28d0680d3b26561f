import {
  Button,
  color,
  EmptyState,
  Heading,
  IconButton,
  IconTile,
  Row,
  Stack,
  Text,
  type Tone,
  VisuallyHidden,
} from '@leadflow/shared-ui';
import { QueryState, RelativeTime } from '@leadflow/shared-ui/app';
import { Popover, ToastClearance } from '@leadflow/shared-ui/overlays';
import {
  Bell,
  Check,
  CircleAlert,
  CircleCheck,
  Coins,
  type LucideIcon,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

import type { OverlayProps } from '../top-bar/deferred-overlay';
import { deleteNotification, markAllAsRead, markAsRead } from './notification-actions';
import { type Notification, useNotifications } from './use-notifications';

const LOOKS: Record<string, { icon: LucideIcon; tone: Tone } | undefined> = {
  job_completed: { icon: CircleCheck, tone: 'success' },
  job_failed: { icon: CircleAlert, tone: 'danger' },
  low_credits: { icon: Coins, tone: 'warning' },
};

const PANEL_WIDTH = 400;
/** From the window's right edge to the bell, where the panel ends. */
const PANEL_OFFSET = 60;

const StyledHeader = styled(Row)`
  min-height: 48px;
  padding: 8px 8px 8px 14px;
  border-bottom: 1px solid ${color.border};
`;

const StyledList = styled(Stack)`
  max-height: min(440px, 70dvh);
  overflow-y: auto;
`;

const StyledItem = styled.li<{ $unread: boolean }>`
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;
  gap: 10px;
  padding: 12px 8px 12px 14px;
  box-shadow: ${({ $unread }) => ($unread ? `inset 3px 0 ${color.brand}` : 'none')};

  & + li {
    border-top: 1px solid ${color.border};
  }
  a {
    color: inherit;
  }
  a:not(:hover) {
    text-decoration: none;
  }
`;

interface NotificationItemProps {
  notification: Notification;
  onFollow: () => void;
}

function NotificationItem({ notification, onFollow }: NotificationItemProps): ReactElement {
  const { id, type, title, message, link, read } = notification;

  function follow(): void {
    if (!read) void markAsRead(id);
    onFollow();
  }

  return (
    <StyledItem $unread={!read}>
      <IconTile size={28} {...(LOOKS[type] ?? { icon: Bell, tone: 'info' })} />
      <Stack gap={2}>
        <Text weight={read ? 'regular' : 'semibold'}>
          {!read && <VisuallyHidden>Sin leer: </VisuallyHidden>}
          {link === null ? (
            title
          ) : (
            <Link to={link} onClick={follow}>
              {title}
            </Link>
          )}
        </Text>
        <Text size="sm" tone="muted">
          {message}
        </Text>
        <Text size="xs" tone="muted">
          <RelativeTime value={notification.created_at} />
        </Text>
      </Stack>
      <Row gap={0} wrap={false}>
        {!read && (
          <IconButton
            size="sm"
            icon={Check}
            label="Marcar como leída"
            onClick={() => void markAsRead(id)}
          />
        )}
        <IconButton
          size="sm"
          icon={Trash2}
          label="Eliminar notificación"
          onClick={() => void deleteNotification(id)}
        />
      </Row>
    </StyledItem>
  );
}

const NOTHING_NEW = (
  <EmptyState
    icon={Bell}
    tone="neutral"
    title="Estás al día"
    description="Aquí te avisaremos cuando termine una búsqueda o te queden pocos créditos."
  />
);

export function NotificationPanel({ trigger }: OverlayProps): ReactElement {
  const inbox = useNotifications();
  return (
    <Popover
      trigger={trigger}
      label="Notificaciones"
      align="end"
      width={PANEL_WIDTH}
      padding={0}
      defaultOpen
    >
      {(close) => (
        <>
          <ToastClearance $width={PANEL_WIDTH + PANEL_OFFSET} />
          <StyledHeader justify="between">
            <Heading level={2} size="sm">
              Notificaciones
            </Heading>
            {inbox.data && inbox.data.unread > 0 && (
              <Button size="sm" variant="ghost" onClick={() => void markAllAsRead()}>
                Marcar todas como leídas
              </Button>
            )}
          </StyledHeader>
          <QueryState
            query={inbox}
            errorTitle="Error cargando notificaciones"
            isEmpty={({ latest }) => latest.length === 0}
            empty={NOTHING_NEW}
          >
            {({ latest }) => (
              <StyledList gap={0} role="list">
                {latest.map((item) => (
                  <NotificationItem key={item.id} notification={item} onFollow={close} />
                ))}
              </StyledList>
            )}
          </QueryState>
        </>
      )}
    </Popover>
  );
}
