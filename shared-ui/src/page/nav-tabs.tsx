import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { tabListStyle, tabStyle } from '../core/tab-style';
import { media } from '../theme/tokens';

const StyledNavigation = styled.nav`
  ${tabListStyle}
  position: relative;

  a {
    ${tabStyle}
  }

  /* Tabs that fade out at the edge show that the row scrolls. */
  ${media.tablet} {
    padding-right: 32px;
    mask-image: linear-gradient(to left, transparent, black 32px);
  }
`;

/** Moves the row alone: `scrollIntoView` could move the page too. */
function centreCurrentTab(row: HTMLElement): void {
  const tab = row.querySelector<HTMLElement>('[aria-current="page"]');
  if (tab) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}

export interface NavTabsProps {
  label: string;
  tabs: readonly { to: string; label: string; icon?: LucideIcon; end?: boolean }[];
}

export function NavTabs({ label, tabs }: NavTabsProps): ReactElement {
  const row = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => {
    const element = row.current;
    if (!element) return undefined;
    // An observer also reports once when it starts, which covers the change of route.
    const observer = new ResizeObserver(() => centreCurrentTab(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [pathname]);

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
