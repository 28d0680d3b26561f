import { css, keyframes } from 'styled-components';
import { color, radius, shadow } from './tokens';

export const fadeIn = keyframes`from { opacity: 0; }`;
export const riseIn = keyframes`from { opacity: 0; transform: translateY(6px); }`;
export const slideIn = keyframes`from { opacity: 0; transform: translateX(24px); }`;

export const truncated = css`
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

export const visuallyHidden = css`
  position: absolute;
  width: 1px;
  height: 1px;
  margin: -1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

export const bareList = css`
  margin: 0;
  padding: 0;
  list-style: none;
`;

export const bareButton = css`
  padding: 0;
  border: 0;
  background: none;
  text-align: inherit;
`;

export const cardSurface = css`
  min-width: 0;
  border: 1px solid ${color.border};
  border-radius: ${radius.lg};
  background: ${color.surface};
`;

export const floatingSurface = css`
  border: 1px solid ${color.border};
  border-radius: ${radius.lg};
  background: ${color.surfaceRaised};
  box-shadow: ${shadow.lg};
`;
