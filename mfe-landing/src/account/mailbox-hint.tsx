import { getSiteConfig } from '@leadflow/shared-auth';
import { Alert } from '@leadflow/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';

/** Says where mail goes on an installation that sends none. */
export function MailboxHint(): ReactElement | null {
  const config = useQuery({ queryKey: ['site-config'], queryFn: getSiteConfig });
  if (!config.data?.localMailbox) return null;
  return (
    <Alert title="El correo está en el buzón local">
      Esta instalación no envía correos. Abre el enlace del buzón que aparece al final de la
      terminal donde se inició LeadFlow AI.
    </Alert>
  );
}
