import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { css, styled } from 'styled-components';
import { bareButton } from '../theme/mixins';
import { color } from '../theme/tokens';

export interface AnchorProps extends ComponentProps<'a'> {
  /** A route of this site. Use `href` for anything else. */
  to?: string;
  state?: unknown;
}

export function Anchor({ to, state, children, ...rest }: AnchorProps): ReactElement {
  return to === undefined ? (
    <a rel={rest.target === '_blank' ? 'noopener noreferrer' : undefined} {...rest}>
      {children}
    </a>
  ) : (
    <Link to={to} state={state} {...rest}>
      {children}
    </Link>
  );
}

const linkStyle = css`
  border-radius: 2px;
  color: ${color.brandText};
  font-weight: 500;
  text-decoration: underline;
  text-decoration-color: color-mix(in srgb, currentColor 35%, transparent);
  text-underline-offset: 3px;

  &:hover {
    text-decoration-color: currentColor;
  }
`;

export const TextLink = styled(Anchor)`
  ${linkStyle}
`;

export const TextButton = styled.button.attrs({ type: 'button' })`
  ${bareButton}
  ${linkStyle}
`;
