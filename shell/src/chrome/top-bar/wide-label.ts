import { media } from '@leadflow/shared-ui';
import { styled } from 'styled-components';

/** Words for which a narrow top bar has no room. The control's own label still has them. */
export const StyledWideLabel = styled.span`
  ${media.mobile} {
    display: none;
  }
`;
