import { Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { IconButton } from '../core/button';
import { media } from '../theme/tokens';
import { Input } from './input';

const TYPING_PAUSE_MS = 250;

const StyledInput = styled(Input)`
  min-width: min(240px, 100%);

  ${media.phone} {
    width: 100%;
  }
`;

export interface SearchInputProps {
  label: string;
  value: string;
  /** Called once typing pauses. */
  onChange: (text: string) => void;
  placeholder?: string;
  className?: string;
}

export function SearchInput({
  label,
  value,
  onChange,
  placeholder = label,
  className,
}: SearchInputProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState(value);
  const reported = useRef(value);

  // Follow a change made elsewhere, but not the echo of our own, which may trail the typing.
  useEffect(() => {
    if (value.trim() === reported.current.trim()) return;
    reported.current = value;
    setDraft(value);
  }, [value]);

  const report = useEffectEvent((text: string) => {
    reported.current = text;
    onChange(text);
  });

  useEffect(() => {
    if (draft === reported.current) return undefined;
    const timer = setTimeout(() => report(draft), draft === '' ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  function clear(): void {
    setDraft('');
    input.current?.focus();
  }

  return (
    <StyledInput
      ref={input}
      className={className}
      type="search"
      icon={Search}
      aria-label={label}
      placeholder={placeholder}
      value={draft}
      onChange={(event) => setDraft(event.target.value)}
      endButton={draft !== '' && <IconButton size="sm" icon={X} label="Borrar" onClick={clear} />}
    />
  );
}
