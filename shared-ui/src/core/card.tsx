import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { cardSurface } from '../theme/mixins';
import { media } from '../theme/tokens';
import type { BoxProps } from './layout';
import type { HeadingLevel } from './text';
import { TitledHeader } from './titled-header';

const StyledCard = styled.div<{ $padding: number }>`
  ${cardSurface}
  padding: ${({ $padding }) => $padding}px;

  ${media.phone} {
    padding: ${({ $padding }) => Math.min($padding, 16)}px;
  }
`;

const StyledHeader = styled(TitledHeader)<{ $inset: boolean }>`
  padding: ${({ $inset }) => ($inset ? '16px 20px 0' : 0)};

  &:not(:last-child) {
    margin-bottom: 16px;
  }
`;

export interface CardProps extends Omit<BoxProps, 'title'> {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  headingLevel?: HeadingLevel;
  padding?: number;
}

export function Card({
  title,
  description,
  actions,
  headingLevel = 2,
  padding = 20,
  children,
  ...rest
}: CardProps): ReactElement {
  return (
    <StyledCard $padding={padding} {...rest}>
      {title && (
        <StyledHeader
          $inset={padding === 0}
          level={headingLevel}
          size="sm"
          title={title}
          description={description}
          actions={actions}
        />
      )}
      {children}
    </StyledCard>
  );
}
