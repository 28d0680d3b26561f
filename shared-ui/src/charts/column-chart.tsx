import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatNumber } from '../format/numbers';
import { color, toneColor, type Tone } from '../theme/tokens';
import { AXIS_STYLE, CHART_MARGIN, ChartFrame, TOOLTIP_STYLE } from './chart-frame';

export interface ColumnChartProps {
  label: string;
  data: readonly { label: string; value: number; tone?: Tone }[];
  valueLabel: string;
  height?: number;
}

export function ColumnChart({
  label,
  data,
  valueLabel,
  height = 240,
}: ColumnChartProps): ReactElement {
  const columns = data.map(({ tone, ...column }) => ({
    ...column,
    fill: tone && tone !== 'brand' ? toneColor[tone].text : color.brand,
  }));
  const table = {
    headers: ['Grupo', valueLabel],
    rows: data.map((column) => [column.label, formatNumber(column.value)]),
  };
  return (
    <ChartFrame label={label} height={height} table={table}>
      <BarChart data={columns} margin={CHART_MARGIN} accessibilityLayer={false}>
        <CartesianGrid vertical={false} stroke={color.border} />
        <XAxis {...AXIS_STYLE} dataKey="label" />
        <YAxis
          {...AXIS_STYLE}
          width="auto"
          allowDecimals={false}
          tickFormatter={(value: number) => formatNumber(value)}
        />
        <Tooltip {...TOOLTIP_STYLE} formatter={(value) => formatNumber(Number(value))} />
        <Bar
          dataKey="value"
          name={valueLabel}
          maxBarSize={48}
          radius={[4, 4, 0, 0]}
          isAnimationActive={false}
        />
      </BarChart>
    </ChartFrame>
  );
}
