import { usePermission } from '@leadflow/shared-auth';
import { Grid } from '@leadflow/shared-ui';
import { Page, PageHeader } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';

import { PersonRequests } from './person-requests';
import { SuppressionForm } from './suppression-form';
import { SuppressionList } from './suppression-list';

export function PrivacyPage(): ReactElement {
  const canWrite = usePermission('write');

  return (
    <Page>
      <PageHeader
        title="Privacidad"
        description="Respeta a quien no quiere ser contactado y atiende sus solicitudes."
        back={{ to: '/dashboard/leads', label: 'Leads' }}
      />
      <Grid min={340}>
        {canWrite && <SuppressionForm />}
        <PersonRequests />
      </Grid>
      <SuppressionList />
    </Page>
  );
}
