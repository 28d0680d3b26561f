import { useAccount, useFeature, useLiveStatus } from '@leadflow/shared-auth';
import {
  Avatar,
  Badge,
  Button,
  color,
  formatCount,
  formatNumber,
  IconButton,
  layer,
  LinkButton,
  media,
  Spinner,
  Text,
} from '@leadflow/shared-ui';
import { Coins, Menu, Search, WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

import type { NavigationItem } from '../../navigation/navigation-item';
import { NotificationBell } from '../notifications/notification-bell';
import { useActiveJobCount } from '../use-active-job-count';
import { DeferredOverlay } from './deferred-overlay';
import { QuickActions } from './quick-actions';
import { SourceIndicator } from './source-indicator';
import { StyledWideLabel } from './wide-label';

const LOW_CREDITS = 5;

const StyledBar = styled.header`
  position: sticky;
  z-index: ${layer.sticky};
  top: 0;
  display: flex;
  height: 56px;
  align-items: center;
  gap: 4px;
  padding: 0 20px 0 32px;
  border-bottom: 1px solid ${color.border};
  background: ${color.surface};

  ${media.tablet} {
    gap: 0;
    padding: 0 8px;
  }
  /* Leaves room for a balance of five digits. */
  ${media.phone} {
    > a {
      padding-inline: 5px;
    }
  }
`;

const StyledCompany = styled.div`
  display: flex;
  min-width: 0;
  flex: 1;
  align-items: center;
  gap: 8px;

  ${media.tablet} {
    padding-left: 8px;

    > span {
      display: none;
    }
  }
  ${media.phone} {
    padding-left: 0;
    visibility: hidden;
  }
`;

const StyledCredits = styled(LinkButton)<{ $low: boolean }>`
  ${({ $low }) => $low && `background: ${color.dangerSoft}; color: ${color.danger};`}
`;

const StyledAvatarButton = styled(Button)`
  padding: 2px;
  border-radius: 50%;
`;

function ActiveSearches(): ReactNode {
  const count = useActiveJobCount();
  if (count === undefined) return null;
  return (
    <LinkButton
      to="/dashboard/busquedas"
      variant="ghost"
      size="sm"
      aria-label={formatCount(count, 'búsqueda activa', 'búsquedas activas')}
    >
      {count > 0 ? <Spinner size={14} /> : <Search size={14} aria-hidden />}
      <span>
        {count} <StyledWideLabel>{count === 1 ? 'activa' : 'activas'}</StyledWideLabel>
      </span>
    </LinkButton>
  );
}

function CreditBalance(): ReactElement {
  const { credits, plan } = useAccount();
  const isUnlimited = plan.monthly_credits === null;
  const isLow = !isUnlimited && credits < LOW_CREDITS;
  const balance = isUnlimited ? 'Créditos ilimitados' : formatCount(credits, 'crédito', 'créditos');
  return (
    <StyledCredits
      to="/dashboard/creditos"
      variant="ghost"
      size="sm"
      icon={Coins}
      $low={isLow}
      aria-label={isLow ? `${balance}: saldo bajo` : balance}
    >
      <span>
        {isUnlimited ? '∞' : formatNumber(credits)}{' '}
        <StyledWideLabel>{credits === 1 && !isUnlimited ? 'crédito' : 'créditos'}</StyledWideLabel>
      </span>
    </StyledCredits>
  );
}

export interface TopBarProps {
  navigation: NavigationItem[];
  /** Given where the sidebar is a drawer. */
  onOpenMenu?: () => void;
}

export function TopBar({ navigation, onOpenMenu }: TopBarProps): ReactElement {
  const { user, company, plan } = useAccount();
  const hasSearches = useFeature('busquedas');
  const isReconnecting = useLiveStatus() === 'reconnecting';
  return (
    <StyledBar>
      {onOpenMenu && <IconButton icon={Menu} label="Abrir menú" onClick={onOpenMenu} />}
      <StyledCompany>
        <Text weight="medium" truncate>
          {company.name}
        </Text>
        <Badge>Plan {plan.name}</Badge>
      </StyledCompany>
      {isReconnecting && (
        <Badge tone="warning" icon={WifiOff} role="status" aria-label="Reconectando">
          <StyledWideLabel>Reconectando…</StyledWideLabel>
        </Badge>
      )}
      <QuickActions navigation={navigation} />
      {hasSearches && <ActiveSearches />}
      <SourceIndicator />
      <CreditBalance />
      <NotificationBell />
      <DeferredOverlay
        load={async () => (await import('./user-menu')).UserMenu}
        trigger={
          <StyledAvatarButton variant="ghost" aria-label="Menú de usuario">
            <Avatar name={user.full_name || user.email} size={30} />
          </StyledAvatarButton>
        }
      />
    </StyledBar>
  );
}
