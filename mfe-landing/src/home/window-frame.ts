import { color, radius, shadow } from '@leadflow/shared-ui';
import { styled } from 'styled-components';

/** The frame around a piece of the product. */
export const StyledWindow = styled.div`
  width: 100%;
  max-width: 980px;
  margin-inline: auto;
  overflow: hidden;
  border: 1px solid ${color.border};
  border-radius: ${radius.xl};
  background: ${color.surface};
  box-shadow:
    0 0 0 6px color-mix(in srgb, ${color.border} 40%, transparent),
    ${shadow.lg};
`;
