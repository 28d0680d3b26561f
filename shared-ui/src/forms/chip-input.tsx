import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Chip } from './chip';
import { controlStyle } from './control-style';
import { useFieldControl } from './field';

const StyledBox = styled.div`
  ${controlStyle}
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  padding: 4px;

  input {
    width: 90px;
    min-height: 26px;
    flex: 1 0 auto;
    padding: 0 7px;
    border: 0;
    outline: 0;
    background: none;
  }
`;

export interface ChipInputProps {
  values: readonly string[];
  onChange: (values: string[]) => void;
  placeholder?: string;
  suggestions?: readonly string[];
  /** The longest that one value may be. */
  maxLength?: number;
  disabled?: boolean;
  'aria-label'?: string;
}

/** Enter, a comma or leaving the box adds what was typed. */
export function ChipInput({
  values,
  onChange,
  suggestions,
  maxLength,
  ...rest
}: ChipInputProps): ReactElement {
  const control = useFieldControl();
  const listId = useId();
  const [draft, setDraft] = useState('');

  function add(text: string): void {
    const next = [...values];
    for (const part of text.split(',')) {
      const value = part.trim().slice(0, maxLength);
      const isKnown = next.some((known) => known.toLowerCase() === value.toLowerCase());
      if (value !== '' && !isKnown) next.push(value);
    }
    setDraft('');
    if (next.length > values.length) onChange(next);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && draft !== '') {
      event.preventDefault();
      add(draft);
    } else if (event.key === 'Backspace' && draft === '' && values.length > 0) {
      onChange(values.slice(0, -1));
    }
  }

  function remove(value: string): void {
    onChange(values.filter((other) => other !== value));
  }

  return (
    <StyledBox>
      {values.map((value) => (
        <Chip key={value} onRemove={rest.disabled ? undefined : () => remove(value)}>
          {value}
        </Chip>
      ))}
      <input
        {...control}
        {...rest}
        value={draft}
        list={suggestions && listId}
        onChange={({ target }) => (target.value.includes(',') ? add : setDraft)(target.value)}
        onKeyDown={handleKey}
        onBlur={() => add(draft)}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions
            .filter((suggestion) => !values.includes(suggestion))
            .map((suggestion) => (
              <option key={suggestion}>{suggestion}</option>
            ))}
        </datalist>
      )}
    </StyledBox>
  );
}
