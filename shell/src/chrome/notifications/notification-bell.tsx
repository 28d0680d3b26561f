import { Button } from '@leadflow/shared-ui';
import { Bell } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { CornerCount } from '../corner-count';
import { DeferredOverlay } from '../top-bar/deferred-overlay';
import { useNotificationToasts } from './use-notification-toasts';
import { useNotifications } from './use-notifications';

const StyledBell = styled(Button)`
  padding-inline: 9px;
`;

export function NotificationBell(): ReactElement {
  const { data } = useNotifications();
  useNotificationToasts(data?.latest);
  const unread = data?.unread ?? 0;
  const label = unread === 0 ? 'Notificaciones' : `Notificaciones: ${unread} sin leer`;
  return (
    <DeferredOverlay
      load={async () => (await import('./notification-panel')).NotificationPanel}
      trigger={
        <StyledBell variant="ghost" icon={Bell} aria-label={label}>
          <CornerCount count={unread} />
        </StyledBell>
      }
    />
  );
}
