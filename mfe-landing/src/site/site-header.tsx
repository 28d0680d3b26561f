import {
  color,
  IconButton,
  layer,
  LinkButton,
  Logo,
  media,
  Row,
  shadow,
} from '@leadflow/shared-ui';
import { Menu, X } from 'lucide-react';
import { type ReactElement, useState, useSyncExternalStore } from 'react';
import { styled } from 'styled-components';

import { AccountButton } from './account-button';
import { StyledContainer } from './container';
import { listSectionLinks } from './section-links';

const SCROLL_THRESHOLD = 20;

const DASHBOARD_LINKS = [
  { href: '/dashboard/leads', label: 'Leads' },
  { href: '/dashboard/analytics', label: 'Analítica' },
  { href: '/dashboard/configuracion', label: 'Configuración' },
];

const StyledHeader = styled.header`
  position: sticky;
  z-index: ${layer.sticky};
  top: 0;
  transition: background-color 160ms;

  &[data-raised='true'] {
    background: ${color.surface};
    box-shadow: 0 1px ${color.border};
  }
`;

const StyledBar = styled(StyledContainer)`
  display: flex;
  height: 70px;
  align-items: center;
  gap: 8px;

  > a:first-child {
    display: flex;
    text-decoration: none;
  }
  > [aria-controls] {
    display: none;
  }

  ${media.tablet} {
    > a:first-child {
      margin-right: auto;
    }
    > [aria-controls] {
      display: inline-flex;
      order: 1;
    }
  }
  ${media.phone} {
    gap: 2px;

    > button:not([aria-controls]) {
      padding-inline: 10px;
    }
  }
`;

const StyledNavigation = styled.nav`
  display: flex;
  flex: 1;
  justify-content: space-between;
  padding-left: 28px;

  ${media.tablet} {
    position: absolute;
    inset: 100% 0 auto;
    display: none;
    gap: 12px;
    padding: 8px 16px 16px;
    background: ${color.surface};
    box-shadow: ${shadow.md};

    &[data-open='true'],
    > div {
      display: grid;
      justify-content: stretch;
    }
    a,
    button {
      min-height: 44px;
      justify-content: start;
    }
  }
`;

function subscribeToScroll(listener: () => void): () => void {
  window.addEventListener('scroll', listener, { passive: true });
  return () => window.removeEventListener('scroll', listener);
}

export interface SiteHeaderProps {
  isHome: boolean;
  isSignedIn: boolean;
}

export function SiteHeader({ isHome, isSignedIn }: SiteHeaderProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const isScrolled = useSyncExternalStore(
    subscribeToScroll,
    () => window.scrollY > SCROLL_THRESHOLD,
    () => false,
  );

  return (
    <StyledHeader
      aria-label="Cabecera del sitio"
      data-raised={isScrolled || isOpen}
      onKeyDown={({ key }) => key === 'Escape' && setIsOpen(false)}
    >
      <StyledBar>
        <a href="/">
          <Logo size={28} />
        </a>
        <IconButton
          icon={isOpen ? X : Menu}
          label="Menú"
          aria-controls="site-navigation"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        />
        <StyledNavigation id="site-navigation" aria-label="Secciones del sitio" data-open={isOpen}>
          <Row gap={2}>
            {(isSignedIn ? DASHBOARD_LINKS : listSectionLinks(isHome)).map(({ href, label }) => (
              <LinkButton key={href} href={href} variant="ghost" onClick={() => setIsOpen(false)}>
                {label}
              </LinkButton>
            ))}
          </Row>
          {!isSignedIn && (
            <AccountButton opens="login" variant="ghost">
              Iniciar Sesión
            </AccountButton>
          )}
        </StyledNavigation>
        {isSignedIn ? (
          <LinkButton to="/dashboard/" variant="primary">
            Panel de Control
          </LinkButton>
        ) : (
          <AccountButton opens="signup" variant="primary">
            Prueba Gratuita
          </AccountButton>
        )}
      </StyledBar>
    </StyledHeader>
  );
}
