import type { ReactElement } from 'react';
import { ResponsiveContainer } from 'recharts';
import { styled } from 'styled-components';
import { Row } from '../core/layout';
import { VisuallyHidden } from '../core/text';
import { color, fontSize, radius, shadow } from '../theme/tokens';

export const AXIS_STYLE = {
  axisLine: false,
  tickLine: false,
  tick: { fill: color.textMuted, fontSize: 12 },
} as const;

export const CHART_MARGIN = { top: 8, right: 12, bottom: 0, left: 0 };

export const TOOLTIP_STYLE = {
  separator: ': ',
  isAnimationActive: false,
  cursor: { fill: color.surfaceMuted, stroke: color.border },
  itemStyle: { color: color.text, padding: 0 },
  labelStyle: { color: color.textMuted },
  contentStyle: {
    border: `1px solid ${color.border}`,
    borderRadius: radius.md,
    background: color.surfaceRaised,
    boxShadow: shadow.md,
    fontSize: fontSize.sm,
  },
} as const;

const StyledFigure = styled.figure`
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
`;

const StyledLegendItem = styled.li<{ $color: string }>`
  color: ${color.textMuted};
  font-size: ${fontSize.xs};

  &::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 6px;
    border-radius: 2px;
    background: ${({ $color }) => $color};
    content: '';
  }
`;

interface ChartFrameProps {
  label: string;
  height: number;
  legend?: readonly { label: string; color: string }[];
  table: { headers: readonly string[]; rows: readonly (readonly string[])[] };
  children: ReactElement;
}

/** Screen readers get the figures as a table in place of the drawing. */
export function ChartFrame({
  label,
  height,
  legend = [],
  table,
  children,
}: ChartFrameProps): ReactElement {
  return (
    <StyledFigure aria-label={label}>
      <div aria-hidden>
        <ResponsiveContainer height={height}>{children}</ResponsiveContainer>
      </div>
      {legend.length > 1 && (
        <Row as="ul" justify="center" gap={16} aria-hidden>
          {legend.map((item) => (
            <StyledLegendItem key={item.label} $color={item.color}>
              {item.label}
            </StyledLegendItem>
          ))}
        </Row>
      )}
      <VisuallyHidden as="div">
        <table aria-label={label}>
          <thead>
            <tr>
              {table.headers.map((header) => (
                <th key={header} scope="col">
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </VisuallyHidden>
    </StyledFigure>
  );
}
