import type { HTMLAttributes, ReactElement } from 'react';
import { styled } from 'styled-components';
import { truncated, visuallyHidden } from '../theme/mixins';
import { color, font, fontSize, toneColor, type Tone } from '../theme/tokens';
import type { BoxProps } from './layout';

const WEIGHTS = { regular: 400, medium: 500, semibold: 600 } as const;

export interface TextProps extends BoxProps {
  size?: 'xs' | 'sm' | 'md' | 'lg';
  tone?: 'default' | 'muted' | Tone;
  weight?: keyof typeof WEIGHTS;
  align?: 'start' | 'center' | 'end';
  truncate?: boolean;
  mono?: boolean;
}

type TextLook = Pick<TextProps, 'size' | 'tone' | 'weight' | 'align' | 'truncate' | 'mono'>;

function resolveTone(tone: NonNullable<TextProps['tone']>): string {
  if (tone === 'default') return color.text;
  return tone === 'muted' ? color.textMuted : toneColor[tone].text;
}

const StyledText = styled.p<{ $look: TextLook }>`
  ${({ $look: { size, tone, weight, align, mono } }) => ({
    fontSize: size && fontSize[size],
    color: tone && resolveTone(tone),
    fontWeight: weight && WEIGHTS[weight],
    fontFamily: mono ? font.mono : undefined,
    textAlign: align,
  })}
  ${({ $look }) => $look.truncate && truncated}
`;

export function Text({
  size,
  tone,
  weight,
  align,
  truncate,
  mono,
  ...rest
}: TextProps): ReactElement {
  return <StyledText $look={{ size, tone, weight, align, truncate, mono }} {...rest} />;
}

const HEADING_SIZES = { sm: fontSize.md, md: fontSize.lg, lg: '1.125rem', xl: fontSize.xl };
const SIZE_BY_LEVEL = { 1: 'xl', 2: 'md', 3: 'sm', 4: 'sm' } as const;

const StyledHeading = styled.h2<{ $size: keyof typeof HEADING_SIZES }>`
  min-width: 0;
  font-size: ${({ $size }) => HEADING_SIZES[$size]};
  letter-spacing: ${({ $size }) => ($size === 'xl' ? '-0.022em' : '-0.01em')};
`;

export type HeadingLevel = 1 | 2 | 3 | 4;

export interface HeadingProps extends HTMLAttributes<HTMLHeadingElement> {
  level: HeadingLevel;
  size?: keyof typeof HEADING_SIZES;
}

export function Heading({ level, size, ...rest }: HeadingProps): ReactElement {
  return <StyledHeading as={`h${level}`} $size={size ?? SIZE_BY_LEVEL[level]} {...rest} />;
}

export const VisuallyHidden = styled.span`
  ${visuallyHidden}
`;
