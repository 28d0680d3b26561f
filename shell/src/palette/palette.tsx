import { errorMessage } from '@leadflow/shared-auth';
import { color, fontSize, Spinner, Text } from '@leadflow/shared-ui';
import { BareDialog } from '@leadflow/shared-ui/overlays';
import { Search } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useId,
  useState,
} from 'react';
import { styled } from 'styled-components';

import { optionId, OptionList } from './option-list';
import { type Option, type OptionSources, useOptions } from './use-options';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const StyledBox = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 0 16px;
  border-bottom: 1px solid ${color.border};
  color: ${color.textMuted};

  > input {
    min-width: 0;
    height: 52px;
    flex: 1;
    border: 0;
    outline: 0;
    background: none;
    color: ${color.text};
    font-size: ${fontSize.lg};
    text-overflow: ellipsis;
  }
  > input::placeholder {
    color: ${color.textMuted};
  }
`;

const StyledNotice = styled(Text)`
  &:not(:empty) {
    padding: 12px 16px;
  }
`;

/** The dialog leaves fields unfocused on a touch screen, but this one is all there is to do. */
function focusOnMount(input: HTMLInputElement | null): void {
  input?.focus();
}

export interface PaletteProps extends OptionSources {
  initialText: string;
  onClose: () => void;
}

export function Palette({ initialText, onClose, ...sources }: PaletteProps): ReactElement {
  const listId = useId();
  const [text, setText] = useState(initialText);
  const [activeKey, setActiveKey] = useState<string>();
  const [isEnterWaiting, setEnterWaiting] = useState(false);
  const { options, isSearching, error } = useOptions(text.trim(), sources);
  const active = options.find(({ key }) => key === activeKey) ?? options[0];
  const hasFound = options.some(({ group }) => group !== 'Más');

  function choose(option: Option | undefined): void {
    if (!option) return;
    onClose();
    option.run();
  }

  // Enter right after typing means the first result of that text, and not of the one before.
  const chooseActive = useEffectEvent(() => choose(active));
  useEffect(() => {
    if (isEnterWaiting && !isSearching) chooseActive();
  }, [isEnterWaiting, isSearching]);

  function handleKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === undefined) {
      if (isSearching && activeKey === undefined) setEnterWaiting(true);
      else choose(active);
    } else if (active) {
      setActiveKey(options.at((options.indexOf(active) + step) % options.length)?.key);
    }
  }

  return (
    <BareDialog label="Ir a un lead o a un comando" onClose={onClose}>
      <StyledBox>
        {isSearching ? <Spinner size={18} /> : <Search size={18} aria-hidden />}
        <input
          data-autofocus
          ref={focusOnMount}
          role="combobox"
          aria-label="Lead, empresa o comando"
          aria-autocomplete="list"
          aria-expanded={options.length > 0}
          aria-controls={listId}
          aria-activedescendant={active && optionId(listId, active)}
          placeholder="Nombre, correo, teléfono, NIF, ciudad, nota o comando"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={200}
          value={text}
          onChange={(event) => {
            setText(event.target.value);
            setActiveKey(undefined);
            setEnterWaiting(false);
          }}
          onKeyDown={handleKey}
        />
      </StyledBox>
      <StyledNotice role="status" size="sm" tone={error ? 'danger' : 'muted'}>
        {error && `No se pudo buscar. ${errorMessage(error)}`}
        {!error && !isSearching && !hasFound && 'Sin resultados.'}
      </StyledNotice>
      <OptionList
        id={listId}
        options={options}
        active={active}
        onPoint={({ key }) => setActiveKey(key)}
        onChoose={choose}
      />
    </BareDialog>
  );
}
