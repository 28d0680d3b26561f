import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { copyText } from '../browser/copy-text';
import { IconButton } from '../core/button';
import { color, font, fontSize, radius } from '../theme/tokens';
import { toast } from '../toasts/toast';

export interface CopyButtonProps {
  text: string;
  label?: string;
}

export function CopyButton({ text, label = 'Copiar' }: CopyButtonProps): ReactElement {
  async function copy(): Promise<void> {
    if (await copyText(text)) toast.success('Copiado al portapapeles', { id: 'copy' });
    else toast.error('No se pudo copiar. Selecciona el texto y cópialo a mano.', { id: 'copy' });
  }
  return <IconButton size="sm" icon={Copy} label={label} onClick={() => void copy()} />;
}

const StyledCode = styled.pre`
  max-height: 360px;
  margin: 0;
  padding: 12px;
  overflow: auto;
  border: 1px solid ${color.border};
  border-radius: ${radius.md};
  background: ${color.surfaceMuted};
  font: ${fontSize.xs} / 1.6 ${font.mono};
  overflow-wrap: anywhere;
  text-align: start;
  white-space: pre-wrap;
`;

export interface CodeBlockProps {
  label: string;
  children: string;
}

export function CodeBlock({ label, children }: CodeBlockProps): ReactElement {
  return (
    <StyledCode role="group" aria-label={label} tabIndex={0}>
      {children}
    </StyledCode>
  );
}
