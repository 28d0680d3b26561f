import type { ContactPermission as Permission } from '@leadflow/contracts/mailboxes/contact-rules';
import { Alert, formatDateTime, Skeleton, type Tone } from '@leadflow/shared-ui';
import { QueryState } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';

import { useContactPermission } from './use-lead-actions';

const ANSWERS: Record<Permission['verdict'], { text: string; tone: Tone }> = {
  now: { text: 'Sí, ahora', tone: 'success' },
  later: { text: 'Más tarde', tone: 'warning' },
  needs_consent: { text: 'No por correo', tone: 'warning' },
  no_email: { text: 'No por correo', tone: 'neutral' },
  suppressed: { text: 'No', tone: 'danger' },
  sample: { text: 'No', tone: 'neutral' },
};

export interface ContactPermissionProps {
  leadId: string;
}

export function ContactPermission({ leadId }: ContactPermissionProps): ReactElement {
  const query = useContactPermission(leadId);
  return (
    <QueryState
      query={query}
      skeleton={<Skeleton height={66} />}
      errorTitle="No se pudo saber si puedes contactarlo"
    >
      {(permission) => {
        if (permission === null) return null;
        const { text, tone } = ANSWERS[permission.verdict];
        return (
          <Alert tone={tone} title={`¿Puedo contactarlo? ${text}`}>
            {permission.reason}
            {permission.verdict === 'later' &&
              ` Podrás desde el ${formatDateTime(permission.opens_at)} (tu hora).`}
            {permission.verdict === 'needs_consent' && ' Si lo tienes, anótalo como su base legal.'}
          </Alert>
        );
      }}
    </QueryState>
  );
}
