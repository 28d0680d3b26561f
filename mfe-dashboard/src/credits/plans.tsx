import type { BillingPeriod } from '@leadflow/contracts/billing/billing';
import type { Row } from '@leadflow/contracts/database/tables';
import { useAccount } from '@leadflow/shared-auth';
import {
  Badge,
  Button,
  Card,
  formatCount,
  formatCurrency,
  Grid,
  SegmentedControl,
  Skeleton,
  Stack,
} from '@leadflow/shared-ui';
import { QueryState, Section } from '@leadflow/shared-ui/app';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';
import { usePlansForSale, useSubscription } from './credit-queries';
import { PlanLimits } from './plan-limits';
import { PriceTag } from './price-tag';
import type { OfferListProps } from './purchase-dialog';

/** Taller than the title, it would push its card's rows out of line with the others'. */
const StyledCurrentBadge = styled(Badge)`
  margin-block: -4px;
`;

const PERIODS: Array<{ value: BillingPeriod; label: string }> = [
  { value: 'monthly', label: 'Mensual' },
  { value: 'annual', label: 'Anual' },
];

interface PlanCardProps extends OfferListProps {
  plan: Row<'plans'>;
  period: BillingPeriod;
}

function describeSeats(current: Row<'plans'>, next: Row<'plans'>): string {
  if (next.max_users === null || next.max_users >= (current.max_users ?? Infinity)) return '';
  const seats = formatCount(next.max_users, 'usuario', 'usuarios');
  return ` Admite ${seats}: si el equipo es mayor, los demás solo podrán leer.`;
}

function PlanCard({ plan, period, canBuy, onChoose }: PlanCardProps): ReactElement | null {
  const { plan: currentPlan } = useAccount();
  const { data: subscription } = useSubscription();
  const isAnnual = period === 'annual';
  const monthlyPrice = isAnnual ? plan.annual_price : plan.monthly_price;
  if (monthlyPrice === null) return null;

  const amount = isAnnual ? monthlyPrice * 12 : monthlyPrice;
  const isCurrent = plan.id === currentPlan.id;
  const hasNothingToBuy =
    isCurrent &&
    (!subscription?.paid_until || (subscription.renews && subscription.period === period));
  const action = isCurrent ? 'Renovar' : 'Elegir';

  function choose(): void {
    const terms = isCurrent
      ? 'Conservas tu plan, y sus créditos siguen llegando cada mes.'
      : `Sustituye a tu Plan ${currentPlan.name} en cuanto se confirme el pago. Conservas tus créditos.`;
    onChoose({
      purchase: { kind: 'plan', planId: plan.id, period },
      title: `Plan ${plan.name} ${isAnnual ? 'anual' : 'mensual'}`,
      amount,
      terms: terms + describeSeats(currentPlan, plan),
    });
  }

  return (
    <Card
      title={plan.name}
      headingLevel={3}
      actions={isCurrent && <StyledCurrentBadge tone="brand">Tu plan</StyledCurrentBadge>}
    >
      <Stack>
        <PriceTag
          amount={monthlyPrice}
          note={isAnnual ? `al mes · ${formatCurrency(amount)} al año` : 'al mes'}
        />
        <PlanLimits plan={plan} />
        <Button fullWidth disabled={!canBuy || hasNothingToBuy} onClick={choose}>
          {hasNothingToBuy ? 'Plan actual' : `${action} ${plan.name}`}
        </Button>
      </Stack>
    </Card>
  );
}

export function Plans(props: OfferListProps): ReactElement {
  const plans = usePlansForSale();
  const [period, setPeriod] = useState<BillingPeriod>('monthly');

  return (
    <Section
      title="Planes"
      description="Créditos nuevos cada mes, también con el pago anual."
      actions={
        <SegmentedControl
          label="Facturación"
          options={PERIODS}
          value={period}
          onChange={setPeriod}
        />
      }
    >
      <QueryState
        query={plans}
        skeleton={<Skeleton height={280} />}
        errorTitle="No pudimos cargar los planes"
      >
        {(rows) => (
          <Grid min={220}>
            {rows.map((plan) => (
              <PlanCard key={plan.id} plan={plan} period={period} {...props} />
            ))}
          </Grid>
        )}
      </QueryState>
    </Section>
  );
}
