import { createContext, use, useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from '../core/layout';
import { Text } from '../core/text';
import { visuallyHidden } from '../theme/mixins';
import { color, fontSize } from '../theme/tokens';

interface FieldControlProps {
  id?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: true;
}

const FieldContext = createContext<FieldControlProps>({});

/** The attributes that tie a control to the label and messages of the `Field` around it. */
export function useFieldControl(): FieldControlProps {
  return use(FieldContext);
}

const StyledField = styled(Stack)`
  position: relative;
`;

const StyledLabel = styled.label<{ $hidden?: boolean }>`
  padding: 0;
  font-size: ${fontSize.sm};
  font-weight: 500;
  ${({ $hidden }) => $hidden && visuallyHidden}

  small {
    color: ${color.textMuted};
    font-size: inherit;
    font-weight: 400;
  }
`;

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  /** Advice that does not stop the form from being sent. */
  warning?: ReactNode;
  optional?: boolean;
  hideLabel?: boolean;
  className?: string;
  children: ReactNode;
}

export function Field({
  label,
  hint,
  error,
  warning,
  optional,
  hideLabel,
  className,
  children,
}: FieldProps): ReactElement {
  const id = useId();
  const message = error ? error : warning;
  const describedBy = [message && `${id}-message`, hint && `${id}-hint`].filter(Boolean).join(' ');
  const control: FieldControlProps = {
    id,
    'aria-describedby': describedBy === '' ? undefined : describedBy,
    'aria-invalid': error ? true : undefined,
  };
  return (
    <StyledField gap={6} className={className}>
      <StyledLabel htmlFor={id} $hidden={hideLabel}>
        {label}
        {optional && <small> (opcional)</small>}
      </StyledLabel>
      <FieldContext value={control}>{children}</FieldContext>
      {message && (
        <Text
          id={`${id}-message`}
          size="sm"
          tone={error ? 'danger' : 'warning'}
          role={error ? 'alert' : 'status'}
        >
          {message}
        </Text>
      )}
      {hint && (
        <Text as="div" id={`${id}-hint`} size="xs" tone="muted">
          {hint}
        </Text>
      )}
    </StyledField>
  );
}

const StyledFieldset = styled.fieldset`
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;

  > legend {
    margin-bottom: 8px;
  }
`;

export interface FieldsetProps {
  legend: ReactNode;
  hint?: ReactNode;
  disabled?: boolean;
  children: ReactNode;
}

export function Fieldset({ legend, hint, disabled, children }: FieldsetProps): ReactElement {
  return (
    <StyledFieldset disabled={disabled}>
      <StyledLabel as="legend">{legend}</StyledLabel>
      <Stack gap={10}>
        {hint && (
          <Text size="xs" tone="muted">
            {hint}
          </Text>
        )}
        {children}
      </Stack>
    </StyledFieldset>
  );
}

export const Form = styled.form.attrs({ noValidate: true })`
  display: flex;
  min-width: 0;
  flex-direction: column;
  gap: 16px;
`;
