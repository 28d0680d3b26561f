import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Grid, Stack } from '../core/layout';
import { Text } from '../core/text';
import { color, radius } from '../theme/tokens';
import { Fieldset } from './field';

const StyledOption = styled.label`
  display: flex;
  align-items: start;
  gap: 9px;
  padding: 10px 12px;
  border: 1px solid ${color.borderStrong};
  border-radius: ${radius.md};
  background: ${color.surface};
  cursor: pointer;

  input {
    margin: 4px 0 0;
    accent-color: ${color.brandSolid};
  }
  &:has(:checked) {
    border-color: ${color.brand};
    background: ${color.brandSoft};
  }
`;

export interface RadioCardsProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: ReactNode; description?: ReactNode }[];
  value: Value | undefined;
  onChange: (value: NoInfer<Value>) => void;
  disabled?: boolean;
}

export function RadioCards<Value extends string>({
  label,
  options,
  value,
  onChange,
  disabled,
}: RadioCardsProps<Value>): ReactElement {
  const name = useId();
  return (
    <Fieldset legend={label} disabled={disabled}>
      <Grid min={180} gap={8}>
        {options.map((option) => (
          <StyledOption key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <Stack as="span" gap={0}>
              <Text as="span" weight="medium">
                {option.label}
              </Text>
              {option.description && (
                <Text as="span" size="xs" tone="muted">
                  {option.description}
                </Text>
              )}
            </Stack>
          </StyledOption>
        ))}
      </Grid>
    </Fieldset>
  );
}
