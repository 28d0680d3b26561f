import { ChevronDown, Eye, EyeOff, type LucideIcon } from 'lucide-react';
import {
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { IconButton } from '../core/button';
import { color } from '../theme/tokens';
import { controlStyle } from './control-style';
import { useFieldControl } from './field';

const StyledFrame = styled.div`
  position: relative;
  display: flex;
  min-width: 0;
  align-items: center;

  > svg {
    position: absolute;
    color: ${color.textMuted};
    pointer-events: none;
  }
  > svg:first-child {
    left: 11px;
  }
  > svg:last-child {
    right: 10px;
  }
  > button {
    position: absolute;
    right: 3px;
  }
  > svg + input {
    padding-left: 34px;
  }
  > input:not(:last-child) {
    padding-right: 36px;
  }
`;

const StyledInput = styled.input`
  ${controlStyle}
  text-overflow: ellipsis;

  &[readonly] {
    background: ${color.surfaceMuted};
  }
  &::-webkit-search-cancel-button {
    display: none;
  }
`;

export interface InputProps extends ComponentProps<'input'> {
  icon?: LucideIcon;
  /** A small icon button at the end of the box. */
  endButton?: ReactNode;
}

export function Input({ icon: Icon, endButton, className, ...rest }: InputProps): ReactElement {
  const control = useFieldControl();
  return (
    <StyledFrame className={className}>
      {Icon && <Icon size={15} aria-hidden />}
      <StyledInput {...control} {...rest} />
      {endButton}
    </StyledFrame>
  );
}

export function PasswordInput(props: Omit<InputProps, 'type' | 'endButton'>): ReactElement {
  const [isVisible, setIsVisible] = useState(false);
  return (
    <Input
      type={isVisible ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      endButton={
        <IconButton
          size="sm"
          icon={isVisible ? EyeOff : Eye}
          label={isVisible ? 'Ocultar contraseña' : 'Mostrar contraseña'}
          onClick={() => setIsVisible(!isVisible)}
        />
      }
      {...props}
    />
  );
}

const StyledTextarea = styled.textarea`
  ${controlStyle}
  display: block;
  padding-block: 8px;
  resize: vertical;
`;

export function Textarea(props: ComponentProps<'textarea'>): ReactElement {
  const control = useFieldControl();
  return <StyledTextarea rows={3} {...control} {...props} />;
}

const StyledSelect = styled.select`
  ${controlStyle}
  padding-right: 32px;
  appearance: none;
  text-overflow: ellipsis;
`;

export interface SelectOption {
  value: string;
  label: string;
  disabled?: boolean;
}

export interface SelectProps extends ComponentProps<'select'> {
  options?: readonly SelectOption[];
  /** The label of a first option whose value is empty. */
  placeholder?: string;
  /** A change takes effect at once, so keys open the list and only a choice made there counts. */
  actsOnChange?: boolean;
}

/** On a closed list, these change the value by themselves. */
const STEPPING_KEY = /^(Arrow.+|Page.+|Home|End|\S)$/u;

function openInsteadOfStepping(event: KeyboardEvent<HTMLSelectElement>): void {
  const { key, altKey, ctrlKey, metaKey, currentTarget: select } = event;
  if (altKey || ctrlKey || metaKey || !STEPPING_KEY.test(key)) return;
  // Safari has no such method, and there the arrows open the list already.
  if (typeof select.showPicker !== 'function') return;
  event.preventDefault();
  select.showPicker();
}

export function Select({
  options = [],
  placeholder,
  actsOnChange,
  className,
  children,
  ...rest
}: SelectProps): ReactElement {
  const control = useFieldControl();
  return (
    <StyledFrame className={className}>
      <StyledSelect
        onKeyDown={actsOnChange ? openInsteadOfStepping : undefined}
        {...control}
        {...rest}
      >
        {placeholder !== undefined && <option value="">{placeholder}</option>}
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
        {children}
      </StyledSelect>
      <ChevronDown size={15} aria-hidden />
    </StyledFrame>
  );
}
