import { LinkButton } from '@leadflow/shared-ui';
import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';

export function GuideLink({ guide }: { guide: string }): ReactElement {
  return (
    <LinkButton to={`/dashboard/ayuda/${guide}`} variant="ghost" icon={CircleHelp}>
      Guía
    </LinkButton>
  );
}
