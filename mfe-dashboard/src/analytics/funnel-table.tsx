import { formatNumber, formatPercent } from '@leadflow/shared-ui';
import { type Column, DataTable, Section, TwoLineCell } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';

import type { ReportRow } from './report';

function figureColumn(header: string, read: (row: ReportRow) => string): Column<ReportRow> {
  return { id: header, header, align: 'end', width: 104, cell: read };
}

const FUNNEL_COLUMNS = [
  figureColumn('Leads', ({ leads }) => formatNumber(leads)),
  figureColumn('Contactados', ({ contacted }) => formatNumber(contacted)),
  figureColumn('Calificados', ({ qualified }) => formatNumber(qualified)),
  figureColumn('Ganados', ({ won }) => formatNumber(won)),
  figureColumn('Perdidos', ({ lost }) => formatNumber(lost)),
  figureColumn('Conversión', ({ won, leads }) => formatPercent((100 * won) / leads, 1)),
];

const CREDITS_COLUMN = figureColumn('Créditos por ganado', ({ credits, won }) =>
  credits && won > 0 ? formatNumber(credits / won) : '—',
);

export interface FunnelTableProps {
  title: string;
  groupHeader: string;
  rows: ReportRow[];
  showsCredits?: boolean;
}

export function FunnelTable({
  title,
  groupHeader,
  rows,
  showsCredits = false,
}: FunnelTableProps): ReactElement {
  const columns: Column<ReportRow>[] = [
    { id: 'group', header: groupHeader, cell: ({ label }) => <TwoLineCell primary={label} /> },
    ...FUNNEL_COLUMNS,
    ...(showsCredits ? [CREDITS_COLUMN] : []),
  ];

  return (
    <Section title={title}>
      <DataTable label={title} columns={columns} rows={rows} getRowId={({ key }) => key ?? ''} />
    </Section>
  );
}
