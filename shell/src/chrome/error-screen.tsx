import { Button, copyText, LinkButton, toast } from '@leadflow/shared-ui';
import { CircleAlert, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';

import { FullPageMessage } from './full-page-message';

/** Leaves out the query and the fragment, which may hold a token. */
function describeForSupport(error: Error): string {
  return [
    `Error: ${error.message}`,
    `Página: ${location.origin}${location.pathname}`,
    `Fecha: ${new Date().toISOString()}`,
    `Navegador: ${navigator.userAgent}`,
    error.stack ?? '',
  ].join('\n');
}

export interface ErrorScreenProps {
  error: Error;
  onRetry: () => void;
}

export function ErrorScreen({ error, onRetry }: ErrorScreenProps): ReactElement {
  async function copyDetails(): Promise<void> {
    if (await copyText(describeForSupport(error))) {
      toast.success('Detalles del error copiados al portapapeles');
    } else {
      toast.error('No se pudieron copiar los detalles', { description: error.message });
    }
  }

  return (
    <FullPageMessage
      icon={CircleAlert}
      tone="danger"
      title="¡Oops! Algo salió mal"
      description="Ocurrió un error inesperado. Si se repite, copia los detalles y envíalos a quien administra la plataforma."
    >
      <Button variant="primary" icon={RotateCw} onClick={onRetry}>
        Intentar de nuevo
      </Button>
      <LinkButton href="/">Ir al inicio</LinkButton>
      <Button variant="ghost" onClick={() => void copyDetails()}>
        Copiar detalles del error
      </Button>
    </FullPageMessage>
  );
}
