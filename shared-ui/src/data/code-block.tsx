import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, font, fontSize, radius } from '../theme/tokens';

const StyledCode = styled.pre`
  max-height: 360px;
  margin: 0;
  padding: 12px;
  overflow: auto;
  border: 1px solid ${color.border};
  border-radius: ${radius.md};
  background: ${color.surfaceMuted};
  font: ${fontSize.xs} / 1.6 ${font.mono};
  overflow-wrap: anywhere;
  text-align: start;
  white-space: pre-wrap;
`;

export interface CodeBlockProps {
  label: string;
  children: string;
}

export function CodeBlock({ label, children }: CodeBlockProps): ReactElement {
  return (
    <StyledCode role="group" aria-label={label} tabIndex={0}>
      {children}
    </StyledCode>
  );
}
