import { Card, Grid } from '@leadflow/shared-ui';
import { styled } from 'styled-components';

/** One card alone keeps a card's width. */
export const StyledCardGrid = styled(Grid)`
  grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
`;

/** Its last child sits at the bottom, level with those of its neighbours. */
export const StyledGridCard = styled(Card)`
  display: flex;
  min-width: 0;
  flex-direction: column;
  gap: 14px;
  overflow-wrap: anywhere;

  > :last-child {
    margin-top: auto;
  }
`;
