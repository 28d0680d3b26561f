import { usePermission } from '@leadflow/shared-auth';
import { Button } from '@leadflow/shared-ui';
import { NavTabs, Page, PageHeader } from '@leadflow/shared-ui/app';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { GuideLink } from '../help/guide-link';
import { BillingAlerts } from './billing-alerts';
import { useOpenPortal } from './credit-mutations';
import { useBillingOptions } from './credit-queries';
import { CreditsOverview } from './credits-overview';
import { Store } from './store';

const TABS = [
  { to: '/dashboard/creditos', label: 'Saldo y consumo', end: true },
  { to: '/dashboard/creditos/comprar', label: 'Paquetes y planes' },
];

export function CreditsPage(): ReactElement {
  const canBuy = usePermission('buy');
  const options = useBillingOptions();
  const portal = useOpenPortal();

  return (
    <Page>
      <PageHeader
        title="Sistema de Créditos"
        description="Un crédito es un lead nuevo con correo o teléfono. Los que no tienen contacto, los duplicados y las exportaciones son gratis, y los créditos no caducan."
        actions={
          <>
            <GuideLink guide="creditos" />
            {canBuy && options.data?.hasPortal && (
              <Button icon={ReceiptText} loading={portal.isPending} onClick={() => portal.mutate()}>
                Facturas y método de pago
              </Button>
            )}
          </>
        }
      />
      <BillingAlerts />
      <NavTabs label="Secciones de créditos" tabs={TABS} />
      <Routes>
        <Route index element={<CreditsOverview />} />
        <Route path="comprar" element={<Store />} />
        <Route path="*" element={<Navigate to="/dashboard/creditos" replace />} />
      </Routes>
    </Page>
  );
}
