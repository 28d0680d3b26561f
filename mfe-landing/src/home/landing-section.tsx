import { color, media, Stack, Text } from '@leadflow/shared-ui';
import type { ReactElement, ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';

import { StyledContainer } from '../site/container';

// The first paint does not wait for the layout of what is below the fold. Skipping it for good
// would leave heights as guesses, and links to a section would miss.
const layOutLate = keyframes`
  from, to {
    content-visibility: auto;
    contain-intrinsic-height: 900px;
  }
`;

const StyledSection = styled.section`
  padding-block: 96px;
  border-top: 1px solid ${color.border};
  outline: 0;
  animation: ${layOutLate} 100ms;

  &:nth-child(even) {
    background: ${color.canvas};
  }
  ${media.mobile} {
    padding-block: 56px;
  }
`;

const StyledIntroduction = styled(Stack)`
  max-width: 780px;
  margin-inline: auto;
  text-align: center;
  text-wrap: balance;
`;

export const StyledDisplayHeading = styled.h2`
  font-size: clamp(1.75rem, 4.2vw, 2.75rem);
  letter-spacing: -0.035em;
  line-height: 1.12;
`;

export interface LandingSectionProps {
  id: string;
  content: { badge_text: string; title: string; subtitle: string };
  children: ReactNode;
}

export function LandingSection({ id, content, children }: LandingSectionProps): ReactElement {
  return (
    <StyledSection id={id} aria-labelledby={`${id}-title`} tabIndex={-1}>
      <StyledContainer>
        <Stack gap={44}>
          <StyledIntroduction gap={14}>
            <Text tone="brand" weight="semibold">
              {content.badge_text}
            </Text>
            <StyledDisplayHeading id={`${id}-title`}>{content.title}</StyledDisplayHeading>
            <Text size="lg" tone="muted">
              {content.subtitle}
            </Text>
          </StyledIntroduction>
          {children}
        </Stack>
      </StyledContainer>
    </StyledSection>
  );
}
