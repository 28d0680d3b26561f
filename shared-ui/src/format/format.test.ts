import { expect, test } from 'vitest';
import { formatDate, formatDateTime, formatRelativeTime } from './dates';
import { formatCount, formatCurrency, formatDuration, formatNumber } from './numbers';
import { describeError, formatCountry } from './text';

test('numbers are grouped from four digits', () => {
  expect(formatNumber(2500.55)).toBe('2.500,6');
  expect(formatCount(1, 'lead', 'leads')).toBe('1 lead');
  expect([49, 49.5].map((amount) => formatCurrency(amount))).toEqual(['49\u00a0€', '49,50\u00a0€']);
});

test.each([
  [950, '950 ms'],
  [1500, '1,5 s'],
  [59_800, '1 min'],
  [90_000, '1 min 30 s'],
  [3_599_900, '1 h'],
  [90_000_000, '1 d 1 h'],
])('%d ms is %s', (milliseconds, text) => {
  expect(formatDuration(milliseconds)).toBe(text);
});

test('an instant follows the time zone, and a calendar day does not', () => {
  expect(formatDateTime('2026-03-01T02:30:00Z', 'America/Bogota')).toBe('28 feb 2026, 21:30');
  expect(formatDate('2026-03-01', 'America/Bogota')).toBe('1 mar 2026');
  expect(formatDate('ayer')).toBe('—');
});

test.each([
  ['2026-03-10T11:59:30Z', 'ahora'],
  ['2026-03-10T11:00:10Z', 'hace 1 hora'],
  ['2026-03-12T12:00:00Z', 'dentro de 2 días'],
  ['2026-01-15', '15 ene 2026'],
])('%s is %s', (time, text) => {
  expect(formatRelativeTime(time, '2026-03-10T12:00:00Z')).toBe(text);
});

test('countries and failures read in Spanish', () => {
  expect(['mx', 'Latam'].map(formatCountry)).toEqual(['México', 'Latam']);
  expect(describeError(new TypeError('Failed to fetch'))).toContain('No hay conexión');
  expect(describeError({ message: 'Sin créditos' })).toBe('Sin créditos');
  expect(describeError(null)).toContain('error inesperado');
});
