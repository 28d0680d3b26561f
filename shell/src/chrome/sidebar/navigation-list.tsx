import {
  Badge,
  color,
  formatCount,
  radius,
  Stack,
  Text,
  truncated,
  visuallyHidden,
} from '@leadflow/shared-ui';
import { Tooltip } from '@leadflow/shared-ui/app';
import { type ReactElement, useId } from 'react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';

import type { NavigationItem } from '../../navigation/navigation-item';
import { CornerCount } from '../corner-count';
import { useActiveJobCount } from '../use-active-job-count';

const StyledNavigation = styled.nav`
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 18px;
  padding: 8px 10px;
  overflow: hidden auto;
`;

const StyledGroupName = styled(Text)`
  padding: 0 10px 4px;
`;

const StyledLink = styled(Link)<{ $collapsed: boolean }>`
  position: relative;
  display: flex;
  height: 34px;
  align-items: center;
  gap: 10px;
  padding: 0 10px;
  border-radius: ${radius.md};
  outline-offset: -2px;
  color: ${color.textMuted};
  font-weight: 500;
  text-decoration: none;

  > span:first-of-type {
    flex: 1;
    ${({ $collapsed }) => ($collapsed ? visuallyHidden : truncated)}
  }
  &:hover {
    background: ${color.surfaceMuted};
    color: ${color.text};
  }
  &[aria-current='page'] {
    background: ${color.brandSoft};
    color: ${color.brandText};
  }
`;

export interface NavigationListProps {
  navigation: NavigationItem[];
  collapsed?: boolean;
  onChoose?: () => void;
}

export function NavigationList({
  navigation,
  collapsed = false,
  onChoose,
}: NavigationListProps): ReactElement {
  const { pathname } = useLocation();
  const activeJobs = useActiveJobCount() ?? 0;
  const countId = useId();
  const groups = [...new Set(navigation.map(({ group }) => group))];

  function drawItem({ path, exact, label, icon, badge, preload }: NavigationItem): ReactElement {
    const count = badge === 'active-jobs' ? activeJobs : 0;
    return (
      <li key={path}>
        <Tooltip content={collapsed && label} side="right">
          <StyledLink
            to={path}
            $collapsed={collapsed}
            aria-current={matchPath({ path, end: exact }, pathname) ? 'page' : undefined}
            aria-describedby={count > 0 ? countId : undefined}
            onPointerEnter={preload}
            onFocus={preload}
            onClick={onChoose}
          >
            {icon}
            <span>{label}</span>
            {collapsed && <CornerCount count={count} />}
            {!collapsed && count > 0 && (
              <Badge tone="brand" aria-hidden>
                {count}
              </Badge>
            )}
          </StyledLink>
        </Tooltip>
      </li>
    );
  }

  return (
    <StyledNavigation aria-label="Principal">
      {groups.map((group) => (
        <div key={group ?? ''}>
          {group && !collapsed && (
            <StyledGroupName size="xs" tone="muted" weight="medium">
              {group}
            </StyledGroupName>
          )}
          <Stack as="ul" gap={2} aria-label={group}>
            {navigation.filter((item) => item.group === group).map(drawItem)}
          </Stack>
        </div>
      ))}
      <span id={countId} hidden>
        {formatCount(activeJobs, 'activa', 'activas')}
      </span>
    </StyledNavigation>
  );
}
