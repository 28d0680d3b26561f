import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { media } from '../theme/tokens';
import { Row, Stack } from './layout';
import { Heading, Text, type HeadingLevel, type HeadingProps } from './text';

const StyledTitles = styled(Stack)`
  flex: 1 1 180px;

  /* A description goes above the actions where it would be squeezed beside them. */
  ${media.phone} {
    flex-basis: auto;
  }
`;

export interface TitledHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  level: HeadingLevel;
  size?: HeadingProps['size'];
  className?: string;
}

/** The title, description and actions at the top of a card or a section. */
export function TitledHeader({
  title,
  description,
  actions,
  level,
  size,
  className,
}: TitledHeaderProps): ReactElement {
  return (
    <Row justify="between" align={description ? 'start' : 'center'} gap={12} className={className}>
      <StyledTitles gap={2}>
        <Heading level={level} size={size}>
          {title}
        </Heading>
        {description && (
          <Text as="div" size="sm" tone="muted">
            {description}
          </Text>
        )}
      </StyledTitles>
      {actions && <Row>{actions}</Row>}
    </Row>
  );
}
