import { LOCALE } from './numbers';

export type DateInput = Date | string | number;

const CALENDAR_DAY = /^\d{4}-\d{2}-\d{2}$/;
const DAY: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short' };
const formatters = new Map<string, Intl.DateTimeFormat>();

function format(value: DateInput, options: Intl.DateTimeFormatOptions, timeZone?: string): string {
  const date = new Date(value);
  if (Number.isNaN(date.getTime())) return '—';
  // A bare day parses as midnight in UTC, which is still the day before in the Americas.
  const isCalendarDay = typeof value === 'string' && CALENDAR_DAY.test(value);
  const zoned = { ...options, timeZone: isCalendarDay ? 'UTC' : timeZone };
  const key = JSON.stringify(zoned);
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(LOCALE, zoned);
  formatters.set(key, formatter);
  return formatter.format(date);
}

export function formatDayAndMonth(value: DateInput, timeZone?: string): string {
  return format(value, DAY, timeZone);
}

export function formatDate(value: DateInput, timeZone?: string): string {
  return format(value, { ...DAY, year: 'numeric' }, timeZone);
}

export function formatDateTime(value: DateInput, timeZone?: string): string {
  return format(value, { ...DAY, year: 'numeric', hour: '2-digit', minute: '2-digit' }, timeZone);
}

const RELATIVE_UNITS = [
  { unit: 'minute', milliseconds: 60_000, limit: 60 },
  { unit: 'hour', milliseconds: 3_600_000, limit: 24 },
  { unit: 'day', milliseconds: 86_400_000, limit: 30 },
] as const;

/** "hace 5 minutos" or "dentro de 2 días"; beyond a month, the date. */
export function formatRelativeTime(value: DateInput, now: DateInput = Date.now()): string {
  const difference = new Date(value).getTime() - new Date(now).getTime();
  if (Math.abs(difference) < 45_000) return 'ahora';
  for (const { unit, milliseconds, limit } of RELATIVE_UNITS) {
    const amount = Math.round(difference / milliseconds);
    if (Math.abs(amount) < limit) return new Intl.RelativeTimeFormat(LOCALE).format(amount, unit);
  }
  return formatDate(value);
}
