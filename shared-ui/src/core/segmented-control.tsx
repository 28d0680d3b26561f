import type { LucideIcon } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, fontSize, radius, shadow } from '../theme/tokens';

const StyledGroup = styled.div`
  display: inline-flex;
  width: fit-content;
  max-width: 100%;
  flex-wrap: wrap;
  gap: 2px;
  padding: 3px;
  border-radius: ${radius.md};
  background: ${color.surfaceHover};
`;

const StyledOption = styled.label`
  position: relative;
  display: inline-flex;
  min-height: 30px;
  align-items: center;
  gap: 6px;
  padding: 0 11px;
  border-radius: ${radius.sm};
  color: ${color.textMuted};
  font-size: ${fontSize.sm};
  font-weight: 500;

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    border-radius: inherit;
    cursor: pointer;
  }
  &:has(:checked) {
    background: ${color.surface};
    box-shadow:
      0 0 0 1px ${color.borderStrong},
      ${shadow.sm};
    color: ${color.text};
  }
`;

export interface SegmentedControlProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: ReactNode; icon?: LucideIcon }[];
  value: Value;
  onChange: (value: NoInfer<Value>) => void;
}

export function SegmentedControl<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedControlProps<Value>): ReactElement {
  const name = useId();
  return (
    <StyledGroup role="radiogroup" aria-label={label}>
      {options.map(({ icon: Icon, ...option }) => (
        <StyledOption key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon size={14} aria-hidden />}
          {option.label}
        </StyledOption>
      ))}
    </StyledGroup>
  );
}
