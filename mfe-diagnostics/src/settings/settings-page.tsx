import { Page, PageHeader, QueryState } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { SettingsForm } from './settings-form';
import { useSearchSettings } from './settings-requests';

export function SettingsPage(): ReactElement {
  const settings = useSearchSettings();

  return (
    <Page narrow>
      <PageHeader
        title="Configuración FW3"
        description="Los workers aplican cada cambio sin reiniciarse, y queda en la auditoría."
      />
      <QueryState query={settings}>{(stored) => <SettingsForm stored={stored} />}</QueryState>
    </Page>
  );
}
