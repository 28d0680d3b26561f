import { Button, copyText, toast } from '@leadflow/shared-ui';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';

interface CopyButtonProps {
  text: string;
  /** What the toast says once it is copied. */
  done: string;
  variant?: 'primary' | 'secondary';
  children: string;
}

export function CopyButton({
  text,
  done,
  variant = 'primary',
  children,
}: CopyButtonProps): ReactElement {
  async function copy(): Promise<void> {
    if (await copyText(text)) toast.success(done);
    else toast.error('No se pudo copiar', { description: 'Selecciona el texto y cópialo a mano.' });
  }

  return (
    <Button variant={variant} icon={Copy} onClick={() => void copy()}>
      {children}
    </Button>
  );
}
