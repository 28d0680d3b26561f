import { Card, LinkButton, SegmentedControl, Skeleton } from '@leadflow/shared-ui';
import { EmptyState, QueryState } from '@leadflow/shared-ui/app';
import { ChartColumn } from 'lucide-react';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { type DailyConsumption, useConsumption } from './credit-queries';

const ConsumptionChart = lazy(async () => ({
  default: (await import('./consumption-chart')).ConsumptionChart,
}));

const CHART_HEIGHT = 220;
const PERIODS = ['7', '30', '90'].map((days) => ({ value: days, label: `${days} días` }));

export function totalCredits(days: readonly DailyConsumption[]): number {
  return days.reduce((total, { credits }) => total + credits, 0);
}

export function ConsumptionCard(): ReactElement {
  const [period, setPeriod] = useState('30');
  const consumption = useConsumption(Number(period));
  const skeleton = <Skeleton height={CHART_HEIGHT} />;

  return (
    <Card
      title="Consumo"
      actions={
        <SegmentedControl label="Periodo" options={PERIODS} value={period} onChange={setPeriod} />
      }
    >
      <QueryState
        query={consumption}
        skeleton={skeleton}
        errorTitle="No pudimos cargar el consumo"
        isEmpty={(days) => totalCredits(days) === 0}
        empty={
          <EmptyState
            icon={ChartColumn}
            title="Sin consumo en este periodo"
            description="Aquí verás los créditos que usan tus búsquedas cada día."
            action={<LinkButton to="/dashboard/busquedas">Ir a Búsquedas</LinkButton>}
          />
        }
      >
        {(days) => (
          <Suspense fallback={skeleton}>
            <ConsumptionChart days={days} height={CHART_HEIGHT} />
          </Suspense>
        )}
      </QueryState>
    </Card>
  );
}
