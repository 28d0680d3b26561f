import {
  Card,
  formatPercent,
  Grid,
  ProgressBar,
  Row,
  Stack,
  Text,
  type Tone,
} from '@leadflow/shared-ui';
import type { ReactElement } from 'react';

interface Chart {
  title: string;
  description: string;
  bars: { label: string; percent: number; tone?: Tone }[];
}

const CHARTS: Chart[] = [
  {
    title: 'Tasas de conversión',
    description: 'Cuántos leads pasan de cada etapa a la siguiente.',
    bars: [
      { label: 'De nuevo a contactado', percent: 23.4 },
      { label: 'De contactado a calificado', percent: 15.8 },
      { label: 'De calificado a ganado', percent: 32.1 },
    ],
  },
  {
    title: 'Distribución de calidad',
    description: 'Cuánto encajan los leads con tu cliente ideal.',
    bars: [
      { label: 'Alta (85 o más)', percent: 45, tone: 'success' },
      { label: 'Media (70 a 84)', percent: 38, tone: 'warning' },
      { label: 'Baja (menos de 70)', percent: 17, tone: 'danger' },
    ],
  },
];

export function AnalyticsTab(): ReactElement {
  return (
    <Grid min={300}>
      {CHARTS.map(({ title, description, bars }) => (
        <Card key={title} title={title} description={description} headingLevel={3} padding={24}>
          <Stack gap={28}>
            {bars.map(({ label, percent, tone }) => (
              <Stack key={label} gap={10}>
                <Row justify="between" align="baseline">
                  <Text tone="muted">{label}</Text>
                  <Text size="lg" weight="semibold">
                    {formatPercent(percent, 1)}
                  </Text>
                </Row>
                <ProgressBar label={label} value={percent} tone={tone} />
              </Stack>
            ))}
          </Stack>
        </Card>
      ))}
    </Grid>
  );
}
