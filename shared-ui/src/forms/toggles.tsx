import { useEffect, useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Text } from '../core/text';
import { visuallyHidden } from '../theme/mixins';
import { color, radius, shadow } from '../theme/tokens';

const StyledToggle = styled.div<{ $hideLabel?: boolean }>`
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: start;
  column-gap: ${({ $hideLabel }) => ($hideLabel ? 0 : 9)}px;

  > label {
    cursor: pointer;
    ${({ $hideLabel }) => $hideLabel && visuallyHidden}
  }
  > :nth-child(3) {
    grid-column: 2;
  }
  > :disabled {
    cursor: not-allowed;
    opacity: 0.55;
  }
`;

interface ToggleLabelProps {
  label: ReactNode;
  hint?: ReactNode;
  hideLabel?: boolean;
}

interface LabelledToggleProps extends ToggleLabelProps {
  id: string;
  children: ReactNode;
}

function LabelledToggle({
  id,
  label,
  hint,
  hideLabel,
  children,
}: LabelledToggleProps): ReactElement {
  return (
    <StyledToggle $hideLabel={hideLabel}>
      {children}
      <label htmlFor={id}>{label}</label>
      {hint && (
        <Text as="div" id={`${id}-hint`} size="xs" tone="muted">
          {hint}
        </Text>
      )}
    </StyledToggle>
  );
}

const StyledCheckbox = styled.input`
  width: 16px;
  height: 16px;
  margin: 2.5px 0;
  accent-color: ${color.brandSolid};
  cursor: pointer;
`;

export interface CheckboxProps extends Omit<ComponentProps<'input'>, 'id'>, ToggleLabelProps {
  indeterminate?: boolean;
}

export function Checkbox({
  label,
  hint,
  hideLabel,
  indeterminate = false,
  ...rest
}: CheckboxProps): ReactElement {
  const id = useId();
  // The state has no attribute, and the ref belongs to the caller.
  useEffect(() => {
    const input = document.getElementById(id);
    if (input instanceof HTMLInputElement) input.indeterminate = indeterminate;
  }, [id, indeterminate]);

  return (
    <LabelledToggle id={id} label={label} hint={hint} hideLabel={hideLabel}>
      <StyledCheckbox
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        {...rest}
      />
    </LabelledToggle>
  );
}

const StyledSwitch = styled.button`
  width: 34px;
  height: 20px;
  padding: 2px;
  border: 0;
  border-radius: ${radius.full};
  background: color-mix(in srgb, ${color.textMuted} 65%, ${color.surface});
  transition: background-color 120ms;

  &::before {
    display: block;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: ${color.onSolid};
    box-shadow: ${shadow.sm};
    content: '';
    transition: translate 120ms;
  }
  &[aria-checked='true'] {
    background: ${color.brandSolid};
  }
  &[aria-checked='true']::before {
    translate: 14px;
  }
`;

export interface SwitchProps extends ToggleLabelProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ checked, onChange, disabled, ...labelling }: SwitchProps): ReactElement {
  const id = useId();
  return (
    <LabelledToggle id={id} {...labelling}>
      <StyledSwitch
        id={id}
        type="button"
        role="switch"
        aria-checked={checked}
        aria-describedby={labelling.hint ? `${id}-hint` : undefined}
        disabled={disabled}
        onClick={() => onChange(!checked)}
      />
    </LabelledToggle>
  );
}
