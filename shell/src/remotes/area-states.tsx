import { Button, ErrorState, Spinner } from '@leadflow/shared-ui';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';

const appear = keyframes`
  from {
    opacity: 0;
  }
`;

export const StyledArea = styled.div`
  display: grid;
  min-height: 60dvh;
  padding: 16px;
  place-content: center;
`;

// Most loads end before the delay, and then nothing flickers.
const StyledDelayedArea = styled(StyledArea)`
  animation: ${appear} 200ms 300ms backwards;
`;

export function AreaLoading(): ReactElement {
  return (
    <StyledDelayedArea>
      <Spinner size={24} label="Cargando sección..." />
    </StyledDelayedArea>
  );
}

export interface AreaFailureProps {
  onRetry: () => void;
}

export function AreaFailure({ onRetry }: AreaFailureProps): ReactElement {
  return (
    <StyledArea>
      <ErrorState
        title="No pudimos mostrar esta sección"
        message="Revisa tu conexión e inténtalo de nuevo. Tus datos están a salvo."
        onRetry={onRetry}
        actions={
          <Button variant="ghost" onClick={() => location.reload()}>
            Recargar la página
          </Button>
        }
      />
    </StyledArea>
  );
}
