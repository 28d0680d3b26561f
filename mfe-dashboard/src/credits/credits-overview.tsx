import { useAccount, usePermission } from '@leadflow/shared-auth';
import { formatNumber, Grid } from '@leadflow/shared-ui';
import { StatCard } from '@leadflow/shared-ui/app';
import { BadgeCheck, Coins, TrendingDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { ConsumptionCard, totalCredits } from './consumption-card';
import { useConsumption, useSubscription } from './credit-queries';
import { describePlanTerm } from './describe-plan';
import { Ledger } from './ledger';
import { LowBalanceCard } from './low-balance-card';

export function CreditsOverview(): ReactElement {
  const account = useAccount();
  const canManage = usePermission('manage_company');
  const subscription = useSubscription();
  const lastMonth = useConsumption(30);
  const isUnlimited = account.plan.monthly_credits === null;

  return (
    <>
      <Grid min={220}>
        <StatCard
          label="Saldo disponible"
          icon={Coins}
          value={isUnlimited ? 'Ilimitado' : formatNumber(account.credits)}
          hint="Compartido por todo el equipo"
        />
        <StatCard
          label="Usados en 30 días"
          icon={TrendingDown}
          loading={lastMonth.isPending}
          value={lastMonth.data ? formatNumber(totalCredits(lastMonth.data)) : '—'}
          hint="Uno por lead con correo o teléfono"
        />
        <StatCard
          label="Plan actual"
          icon={BadgeCheck}
          value={account.plan.name}
          hint={describePlanTerm(account, subscription.data)}
        />
      </Grid>
      <ConsumptionCard />
      <Ledger />
      {canManage && !isUnlimited && <LowBalanceCard />}
    </>
  );
}
