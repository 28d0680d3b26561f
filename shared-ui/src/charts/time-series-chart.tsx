import type { ReactElement } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, Tooltip, XAxis, YAxis } from 'recharts';
import { formatDayAndMonth } from '../format/dates';
import { formatNumber } from '../format/numbers';
import { chartColors, color } from '../theme/tokens';
import { AXIS_STYLE, CHART_MARGIN, ChartFrame, TOOLTIP_STYLE } from './chart-frame';

export interface TimeSeriesChartProps<Point extends { date: string }> {
  label: string;
  data: readonly Point[];
  series: readonly { key: keyof Point & string; label: string; color?: string }[];
  /** Bars of several series are stacked. */
  kind?: 'area' | 'bar';
  height?: number;
  formatValue?: (value: number) => string;
  formatDate?: (date: string) => string;
}

export function TimeSeriesChart<Point extends { date: string }>({
  label,
  data,
  series,
  kind = 'area',
  height = 240,
  formatValue = formatNumber,
  formatDate = formatDayAndMonth,
}: TimeSeriesChartProps<Point>): ReactElement {
  const lines = series.map((line, index) => ({
    label: line.label,
    color: line.color ?? chartColors[index % chartColors.length] ?? color.brand,
    read: (point: Point): number => Number(point[line.key] ?? 0),
  }));
  const table = {
    headers: ['Fecha', ...lines.map((line) => line.label)],
    rows: data.map((point) => [
      formatDate(point.date),
      ...lines.map((line) => formatValue(line.read(point))),
    ]),
  };

  function drawLine(line: (typeof lines)[number]): ReactElement {
    const shared = {
      name: line.label,
      dataKey: line.read,
      fill: line.color,
      isAnimationActive: false,
    };
    return kind === 'bar' ? (
      <Bar key={line.label} {...shared} stackId="all" maxBarSize={28} radius={2} />
    ) : (
      <Area
        key={line.label}
        {...shared}
        type="monotone"
        stroke={line.color}
        strokeWidth={2}
        fillOpacity={0.1}
      />
    );
  }

  return (
    <ChartFrame label={label} height={height} legend={lines} table={table}>
      <ComposedChart data={data} margin={CHART_MARGIN} accessibilityLayer={false}>
        <CartesianGrid vertical={false} stroke={color.border} />
        <XAxis
          {...AXIS_STYLE}
          dataKey="date"
          minTickGap={28}
          tickFormatter={(date: string) => formatDate(date)}
        />
        <YAxis
          {...AXIS_STYLE}
          width="auto"
          allowDecimals={false}
          tickFormatter={(value: number) => formatValue(value)}
        />
        <Tooltip
          {...TOOLTIP_STYLE}
          formatter={(value) => formatValue(Number(value))}
          labelFormatter={(date) => (typeof date === 'string' ? formatDate(date) : date)}
        />
        {lines.map(drawLine)}
      </ComposedChart>
    </ChartFrame>
  );
}
