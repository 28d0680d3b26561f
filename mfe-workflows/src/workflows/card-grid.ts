import { bareList, cardSurface } from '@leadflow/shared-ui';
import { styled } from 'styled-components';

/** One card alone keeps a card's width. */
export const StyledCardGrid = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(330px, 100%), 1fr));
  gap: 16px;
`;

/** Its last child sits at the bottom, level with those of its neighbours. */
export const StyledGridCard = styled.li`
  ${cardSurface}
  display: flex;
  flex-direction: column;
  gap: 14px;
  padding: 20px;
  overflow-wrap: anywhere;

  > :last-child {
    margin-top: auto;
  }
`;
