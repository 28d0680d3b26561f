import { TimeSeriesChart } from '@leadflow/shared-ui/charts';
import type { ReactElement } from 'react';
import type { DailyConsumption } from './credit-queries';

export interface ConsumptionChartProps {
  days: DailyConsumption[];
  height: number;
}

export function ConsumptionChart({ days, height }: ConsumptionChartProps): ReactElement {
  return (
    <TimeSeriesChart
      label="Créditos usados por día"
      kind="bar"
      height={height}
      series={[{ key: 'credits', label: 'Créditos' }]}
      data={days.map(({ day, credits }) => ({ date: day, credits }))}
    />
  );
}
