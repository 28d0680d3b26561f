import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color } from '../theme/tokens';
import { Row } from './layout';
import { Logo } from './logo';
import { Spinner } from './spinner';

const StyledScreen = styled.div`
  display: grid;
  min-height: 100dvh;
  place-content: center;
  justify-items: center;
  gap: 20px;
  color: ${color.textMuted};
`;

export interface LoadingScreenProps {
  label: string;
}

export function LoadingScreen({ label }: LoadingScreenProps): ReactElement {
  return (
    <StyledScreen>
      <Logo compact size={40} />
      <Row role="status">
        <Spinner />
        {label}
      </Row>
    </StyledScreen>
  );
}
