import { useSearchParams } from 'react-router-dom';

import { addDays, isDay, mondayOf } from '../calendar/company-days';
import { useCompanyCalendar } from '../calendar/use-company-calendar';

export const RANGE_LABELS = {
  week: 'Esta semana',
  'last-week': 'Semana pasada',
  '7d': 'Últimos 7 días',
  '30d': 'Últimos 30 días',
  '90d': 'Últimos 90 días',
  month: 'Este mes',
  'last-month': 'Mes pasado',
  year: 'Este año',
  all: 'Desde el principio',
  custom: 'Personalizado',
} as const;

export type RangeName = keyof typeof RANGE_LABELS;

/** Both days are included. With no `from`, it starts at the first lead. */
export interface DateRange {
  from: string | null;
  to: string;
}

export function namedRange(name: Exclude<RangeName, 'custom'>, today: string): DateRange {
  const monthOf = (day: string): string => `${day.slice(0, 7)}-01`;
  const lastMonthEnd = addDays(monthOf(today), -1);
  const monday = mondayOf(today);

  switch (name) {
    case 'week':
      return { from: monday, to: today };
    case 'last-week':
      return { from: addDays(monday, -7), to: addDays(monday, -1) };
    case 'month':
      return { from: monthOf(today), to: today };
    case 'last-month':
      return { from: monthOf(lastMonthEnd), to: lastMonthEnd };
    case 'year':
      return { from: `${today.slice(0, 4)}-01-01`, to: today };
    case 'all':
      return { from: null, to: today };
    default:
      return { from: addDays(today, 1 - Number.parseInt(name, 10)), to: today };
  }
}

export interface DateRangeState {
  name: RangeName;
  range: DateRange;
  setName: (name: RangeName) => void;
  setRange: (range: DateRange) => void;
}

/** The period lives in the URL, as `range=90d` or as `from` and `to`. */
export function useDateRange(): DateRangeState {
  const { today } = useCompanyCalendar();
  const [parameters, setParameters] = useSearchParams();
  const from = parameters.get('from') ?? '';
  const to = parameters.get('to') ?? '';
  const written = parameters.get('range') ?? '';
  const isNamed = written !== 'custom' && Object.hasOwn(RANGE_LABELS, written);
  const preset = isNamed ? (written as Exclude<RangeName, 'custom'>) : '30d';
  const isCustom = isDay(from) && isDay(to);
  const range = isCustom ? { from, to } : namedRange(preset, today);

  function write(values: Record<string, string>): void {
    const view = parameters.get('view');
    setParameters({ ...(view && { view }), ...values }, { replace: true });
  }

  function setRange(chosen: DateRange): void {
    write({ from: chosen.from ?? addDays(chosen.to, -364), to: chosen.to });
  }

  return {
    name: isCustom ? 'custom' : preset,
    range,
    setRange,
    setName: (name) => (name === 'custom' ? setRange(range) : write({ range: name })),
  };
}
