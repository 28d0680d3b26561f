import { css } from 'styled-components';
import { bareButton } from '../theme/mixins';
import { color, media, radius } from '../theme/tokens';

export const tabListStyle = css`
  position: relative;
  display: flex;
  gap: 4px;
  overflow-x: auto;
  box-shadow: inset 0 -1px ${color.border};
  scrollbar-width: none;

  /* Tabs that fade out at the edge show that the row scrolls. */
  ${media.tablet} {
    padding-right: 32px;
    mask-image: linear-gradient(to left, transparent, black 32px);
  }
`;

export const tabStyle = css`
  ${bareButton}
  display: inline-flex;
  flex-shrink: 0;
  align-items: center;
  gap: 7px;
  padding: 10px 10px 9px;
  border-bottom: 2px solid transparent;
  color: ${color.textMuted};
  font-weight: 500;
  text-decoration: none;
  white-space: nowrap;

  &:hover {
    color: ${color.text};
  }
  &[aria-selected='true'],
  &[aria-current='page'] {
    border-color: ${color.brand};
    color: ${color.text};
  }
  &:focus-visible {
    border-radius: ${radius.sm};
    outline-offset: -2px;
  }
  ${media.phone} {
    padding-inline: 8px;

    > svg {
      display: none;
    }
  }
`;
