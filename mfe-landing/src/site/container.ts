import { media } from '@leadflow/shared-ui';
import { styled } from 'styled-components';

export const StyledContainer = styled.div`
  width: 100%;
  max-width: 1160px;
  margin-inline: auto;
  padding-inline: 32px;

  ${media.mobile} {
    padding-inline: 16px;
  }
`;
