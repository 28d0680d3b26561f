import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { tabListStyle, tabStyle } from '../core/tab-style';
import { useCentredTab } from '../core/use-centred-tab';

const StyledNavigation = styled.nav`
  ${tabListStyle}

  a {
    ${tabStyle}
  }
`;

export interface NavTabsProps {
  label: string;
  tabs: readonly { to: string; label: string; icon?: LucideIcon; end?: boolean }[];
}

export function NavTabs({ label, tabs }: NavTabsProps): ReactElement {
  const row = useCentredTab(useLocation().pathname);

  return (
    <StyledNavigation ref={row} aria-label={label}>
      {tabs.map(({ icon: Icon, ...tab }) => (
        <NavLink key={tab.to} to={tab.to} end={tab.end}>
          {Icon && <Icon size={15} aria-hidden />}
          {tab.label}
        </NavLink>
      ))}
    </StyledNavigation>
  );
}
