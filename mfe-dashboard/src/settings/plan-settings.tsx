import { useAccount, useFeature } from '@leadflow/shared-auth';
import { Card, formatNumber, LinkButton } from '@leadflow/shared-ui';
import { DescriptionList } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { useSubscription } from '../credits/credit-queries';
import { describePlanTerm } from '../credits/describe-plan';

function formatLimit(limit: number | null): string {
  return limit === null ? 'Sin límite' : formatNumber(limit);
}

export function PlanSettings(): ReactElement {
  const account = useAccount();
  const subscription = useSubscription();
  const hasStore = useFeature('creditos');
  const { plan, credits } = account;

  return (
    <Card
      title={`Plan ${plan.name}`}
      description={describePlanTerm(account, subscription.data)}
      actions={
        hasStore && (
          <LinkButton to="/dashboard/creditos/comprar" variant="primary">
            Cambiar de plan
          </LinkButton>
        )
      }
    >
      <DescriptionList
        items={[
          { term: 'Saldo', value: formatLimit(plan.monthly_credits === null ? null : credits) },
          { term: 'Créditos al mes', value: formatLimit(plan.monthly_credits) },
          { term: 'Usuarios', value: formatLimit(plan.max_users) },
          { term: 'Búsquedas a la vez', value: formatLimit(plan.max_active_searches) },
        ]}
      />
    </Card>
  );
}
