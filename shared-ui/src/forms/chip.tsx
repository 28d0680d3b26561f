import { X, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { bareButton } from '../theme/mixins';
import { color, fontSize, radius, toneColor, type Tone } from '../theme/tokens';

const StyledChip = styled.span<{ $tone: Tone }>`
  display: inline-flex;
  max-width: 100%;
  min-height: 26px;
  align-items: center;
  border: 1px solid ${({ $tone }) => ($tone === 'neutral' ? color.border : 'transparent')};
  border-radius: ${radius.md};
  background: ${({ $tone }) => ($tone === 'neutral' ? color.surfaceMuted : toneColor[$tone].soft)};
  color: ${({ $tone }) => ($tone === 'neutral' ? color.text : toneColor[$tone].text)};
  font-size: ${fontSize.sm};

  &:has(button:hover) {
    border-color: ${color.borderStrong};
  }
`;

const StyledContent = styled.span`
  ${bareButton}
  display: inline-flex;
  min-width: 0;
  align-items: center;
  gap: 5px;
  padding: 2px 9px;
  border-radius: inherit;
  overflow-wrap: anywhere;

  &:not(:last-child) {
    padding-right: 0;
  }
`;

const StyledRemove = styled.button`
  ${bareButton}
  display: grid;
  width: 24px;
  height: 24px;
  flex-shrink: 0;
  place-items: center;
  border-radius: inherit;
`;

export interface ChipProps {
  tone?: Tone;
  icon?: LucideIcon;
  selected?: boolean;
  onClick?: () => void;
  onRemove?: () => void;
  removeLabel?: string;
  children: ReactNode;
}

export function Chip({
  tone = 'neutral',
  icon: Icon,
  selected,
  onClick,
  onRemove,
  children,
  removeLabel = typeof children === 'string' ? `Quitar ${children}` : 'Quitar',
}: ChipProps): ReactElement {
  const content = (
    <>
      {Icon && <Icon size={13} aria-hidden />}
      {children}
    </>
  );
  return (
    <StyledChip $tone={selected ? 'brand' : tone}>
      {onClick ? (
        <StyledContent as="button" type="button" aria-pressed={selected} onClick={onClick}>
          {content}
        </StyledContent>
      ) : (
        <StyledContent>{content}</StyledContent>
      )}
      {onRemove && (
        <StyledRemove type="button" aria-label={removeLabel} onClick={onRemove}>
          <X size={13} aria-hidden />
        </StyledRemove>
      )}
    </StyledChip>
  );
}
