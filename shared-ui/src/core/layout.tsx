import type { ElementType, HTMLAttributes, ReactElement, Ref } from 'react';
import { styled } from 'styled-components';
import { bareList } from '../theme/mixins';
import { color } from '../theme/tokens';

type Alignment = 'start' | 'center' | 'end' | 'stretch' | 'baseline';

export interface BoxProps extends HTMLAttributes<HTMLElement> {
  as?: ElementType;
  ref?: Ref<HTMLDivElement>;
}

const StyledStack = styled.div<{ $gap: number; $align: Alignment }>`
  ${bareList}
  display: flex;
  min-width: 0;
  flex-direction: column;
  align-items: ${({ $align }) => $align};
  gap: ${({ $gap }) => $gap}px;
`;

export interface StackProps extends BoxProps {
  gap?: number;
  align?: Alignment;
}

export function Stack({ gap = 16, align = 'stretch', ...rest }: StackProps): ReactElement {
  return <StyledStack $gap={gap} $align={align} {...rest} />;
}

const StyledRow = styled(StyledStack)<{ $justify: string; $wrap: boolean }>`
  flex-flow: row ${({ $wrap }) => ($wrap ? 'wrap' : 'nowrap')};
  justify-content: ${({ $justify }) => ($justify === 'between' ? 'space-between' : $justify)};
`;

export interface RowProps extends StackProps {
  justify?: 'start' | 'center' | 'end' | 'between';
  wrap?: boolean;
}

export function Row({
  gap = 8,
  align = 'center',
  justify = 'start',
  wrap = true,
  ...rest
}: RowProps): ReactElement {
  return <StyledRow $gap={gap} $align={align} $justify={justify} $wrap={wrap} {...rest} />;
}

const StyledGrid = styled.div<{ $min: number; $gap: number }>`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(${({ $min }) => $min}px, 100%), 1fr));
  gap: ${({ $gap }) => $gap}px;
`;

export interface GridProps extends BoxProps {
  /** The narrowest that a column may get, in pixels. */
  min?: number;
  gap?: number;
}

export function Grid({ min = 240, gap = 16, ...rest }: GridProps): ReactElement {
  return <StyledGrid $min={min} $gap={gap} {...rest} />;
}

export const Divider = styled.hr`
  width: 100%;
  margin: 0;
  border: 0;
  border-top: 1px solid ${color.border};
`;
