import { readStored, writeStored } from '@leadflow/shared-auth';
import { color, IconButton, Logo } from '@leadflow/shared-ui';
import { PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';

import type { NavigationItem } from '../../navigation/navigation-item';
import { NavigationList } from './navigation-list';

const COLLAPSED_KEY = 'leadflow-sidebar-collapsed';

const StyledSidebar = styled.aside<{ $collapsed: boolean }>`
  position: sticky;
  top: 0;
  display: flex;
  width: ${({ $collapsed }) => ($collapsed ? 59 : 232)}px;
  height: 100dvh;
  flex-direction: column;
  flex-shrink: 0;
  border-right: 1px solid ${color.border};
  background: ${color.surface};

  > a {
    display: flex;
    width: fit-content;
    margin: 15px 16px;
    text-decoration: none;
  }
  > button {
    margin: 11px;
  }
`;

export interface SidebarProps {
  navigation: NavigationItem[];
}

export function Sidebar({ navigation }: SidebarProps): ReactElement {
  const [collapsed, setCollapsed] = useState(() => readStored(COLLAPSED_KEY) === 'true');

  function toggle(): void {
    setCollapsed(!collapsed);
    writeStored(COLLAPSED_KEY, String(!collapsed));
  }

  return (
    <StyledSidebar $collapsed={collapsed} aria-label="Barra lateral">
      <Link to="/dashboard/">
        <Logo compact={collapsed} />
      </Link>
      <NavigationList navigation={navigation} collapsed={collapsed} />
      <IconButton
        icon={collapsed ? PanelLeftOpen : PanelLeftClose}
        label={collapsed ? 'Expandir menú' : 'Contraer menú'}
        onClick={toggle}
      />
    </StyledSidebar>
  );
}
