import { cardSurface, color, layer, Row, shadow, Text } from '@leadflow/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

/** A form beside its preview, or above it where there is no room. */
export const StyledEditorLayout = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 20px;

  /* Keeps a focused field clear of the save bar. */
  :is(input, textarea, select, button) {
    scroll-margin-bottom: 96px;
  }
  @media (min-width: 1180px) {
    grid-template-columns: 420px minmax(0, 1fr);

    > :last-child {
      position: sticky;
      top: 72px;
    }
  }
`;

const StyledSaveBar = styled(Row)`
  ${cardSurface}
  position: sticky;
  z-index: ${layer.sticky - 1};
  bottom: 12px;
  padding: 10px 10px 10px 16px;
  background: ${color.surfaceRaised};
  box-shadow: ${shadow.md};

  > :last-child {
    margin-left: auto;
  }
`;

export interface SaveBarProps {
  status: string;
  children: ReactNode;
}

export function SaveBar({ status, children }: SaveBarProps): ReactElement {
  return (
    <StyledSaveBar justify="between">
      <Text size="sm" tone="muted" role="status">
        {status}
      </Text>
      <Row>{children}</Row>
    </StyledSaveBar>
  );
}
