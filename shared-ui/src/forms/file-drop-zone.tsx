import { Upload } from 'lucide-react';
import { useId, useState, type ChangeEvent, type DragEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { IconTile } from '../core/icon-tile';
import { Text } from '../core/text';
import { color, radius } from '../theme/tokens';

const StyledZone = styled.div<{ $active: boolean }>`
  position: relative;
  display: grid;
  justify-items: center;
  gap: 6px;
  padding: 28px 20px;
  border: 1.5px dashed ${({ $active }) => ($active ? color.brand : color.borderStrong)};
  border-radius: ${radius.lg};
  background: ${({ $active }) => ($active ? color.brandSoft : color.canvas)};
  text-align: center;

  label {
    margin-top: 4px;
    font-weight: 500;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    cursor: pointer;
    opacity: 0;
  }
  input:disabled {
    cursor: not-allowed;
  }
  &:has(input:enabled:hover) {
    border-color: ${color.brand};
  }
  &:has(:focus-visible) {
    outline: 2px solid ${color.brandText};
    outline-offset: 2px;
  }
`;

export interface FileDropZoneProps {
  label: string;
  hint?: string;
  /** Narrows the file picker only. A dropped file of any kind reaches `onFiles`. */
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileDropZone({ label, hint, onFiles, ...rest }: FileDropZoneProps): ReactElement {
  const id = useId();
  const [isDragging, setIsDragging] = useState(false);

  function deliver(list: FileList | null): void {
    const files = Array.from(list ?? []).slice(0, rest.multiple ? undefined : 1);
    if (files.length > 0 && !rest.disabled) onFiles(files);
  }

  function handleChoice({ target }: ChangeEvent<HTMLInputElement>): void {
    deliver(target.files);
    // Otherwise choosing the same file again would raise no event.
    target.value = '';
  }

  function handleDrag(event: DragEvent): void {
    event.preventDefault();
    setIsDragging(event.type === 'dragover');
    if (event.type === 'drop') deliver(event.dataTransfer.files);
  }

  return (
    <StyledZone
      $active={isDragging && !rest.disabled}
      onDragOver={handleDrag}
      onDragLeave={handleDrag}
      onDrop={handleDrag}
    >
      <IconTile icon={Upload} tone={rest.disabled ? 'neutral' : 'brand'} />
      <label htmlFor={id}>{label}</label>
      <Text id={`${id}-hint`} size="sm" tone="muted">
        {hint ?? 'Arrástralo aquí o haz clic para elegirlo.'}
      </Text>
      <input
        id={id}
        type="file"
        aria-describedby={`${id}-hint`}
        onChange={handleChoice}
        {...rest}
      />
    </StyledZone>
  );
}
