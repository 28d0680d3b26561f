import {
  ACTIVITIES,
  type Activity,
  ACTIVITY_LABELS,
  type ClosedGroup,
  type CurrencyAmount,
  replyRates,
  type SalesReport,
  type SellerFigures,
  STALLED_DAYS,
  teamTotals,
  UNNAMED,
} from '@leadflow/contracts/analytics/sales-report';

import type { MailContent, MailTable } from '../accounts/branded-mail';

const ROWS_SHOWN = 5;

const NUMBERS = new Intl.NumberFormat('es', {
  useGrouping: 'always',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  trailingZeroDisplay: 'stripIfInteger',
});
const SHARES = new Intl.NumberFormat('es', { style: 'percent', maximumFractionDigits: 1 });
const DAYS = new Intl.DateTimeFormat('es', { day: 'numeric', month: 'long', timeZone: 'UTC' });

const number = (value: number): string => NUMBERS.format(value);
const day = (value: string): string => DAYS.format(new Date(value));

function listAmounts(amounts: CurrencyAmount[]): string {
  const each = amounts.map(
    ({ amount, currency }) => `${number(amount)} ${currency ?? 'sin moneda'}`,
  );
  return each.join(' · ') || 'ninguno';
}

function sellerTable(report: SalesReport, title: string, activities: Activity[]): MailTable {
  const row = (name: string, figures: SellerFigures): string[] => [
    name,
    ...activities.map((activity) => number(figures[activity])),
  ];
  return {
    headers: [title, ...activities.map((activity) => ACTIVITY_LABELS[activity])],
    rows: [
      ...report.sellers.map((seller) => row(seller.name ?? UNNAMED.seller, seller)),
      row('Todo el equipo', teamTotals(report)),
    ],
  };
}

function closedTable(title: string, groups: ClosedGroup[], unnamed: string): MailTable {
  return {
    headers: [title, 'Ganados', 'Cerrados'],
    rows: groups
      .filter(({ won }) => won > 0)
      .slice(0, ROWS_SHOWN)
      .map(({ name, won, closed }) => [name ?? unnamed, number(won), number(closed)]),
  };
}

function tablesOf(report: SalesReport): MailTable[] {
  return [
    // In two, since six figures do not fit across a phone.
    sellerTable(report, 'Actividad', ACTIVITIES.slice(0, 3)),
    sellerTable(report, 'Resultados', ACTIVITIES.slice(3)),
    {
      headers: ['Secuencia', 'Enviados', 'Respondidos', 'Tasa'],
      rows: replyRates(report).map(({ name, mail_number, sent, answered }) => [
        mail_number === null ? name : `${name}, correo ${mail_number}`,
        number(sent),
        number(answered),
        SHARES.format(answered / sent),
      ]),
    },
    {
      headers: ['Motivo de pérdida', 'Leads'],
      rows: report.lost_reasons
        .slice(0, ROWS_SHOWN)
        .map(({ reason, leads }) => [reason ?? UNNAMED.reason, number(leads)]),
    },
    closedTable('Búsqueda', report.searches, UNNAMED.search),
    closedTable('Sector', report.sectors, UNNAMED.sector),
  ];
}

export function weeklyMail(siteUrl: string, companyName: string, report: SalesReport): MailContent {
  const { first_day, last_day } = report;
  const week = `del ${day(first_day)} al ${day(last_day)}`;

  return {
    subject: `La semana de ${companyName}, ${week}`,
    heading: `Semana ${week}`,
    paragraphs: [
      `Leads contactados: ${number(report.contacted)}. Perdidos: ${number(report.lost)}.`,
      `Importe ganado: ${listAmounts(report.won_amounts)}.`,
      `Importe abierto hoy: ${listAmounts(report.open_amounts)}.`,
      `Leads estancados hoy, tras ${STALLED_DAYS} días sin moverse: ${number(teamTotals(report).stalled)}.`,
    ],
    tables: tablesOf(report).filter(({ rows }) => rows.length > 0),
    action: {
      label: 'Abrir la semana en Analítica',
      url: `${siteUrl}/dashboard/analytics?from=${first_day}&to=${last_day}`,
    },
    footnote: `Este resumen llega los lunes. Para dejar de recibirlo, desactiva «Resumen semanal» en ${siteUrl}/dashboard/configuracion`,
  };
}
