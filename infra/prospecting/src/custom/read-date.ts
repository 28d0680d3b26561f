import { fold } from '../text/fold';

const TIME = String.raw`(?:(?:,? |T)\d{1,2}:\d\d.{0,24})?`;
const YEAR_FIRST = new RegExp(String.raw`^(\d{4})[-/.](\d\d?)[-/.](\d\d?)${TIME}$`);
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)${TIME}$`);
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const DAY_THEN_MONTH =
  /^(?:[a-z]+ )?(\d\d?) (?:de )?([a-z]{3,10}) (?:del? )?(\d{4}|\d\d)(?: \d.*)?$/;
const MONTH_THEN_DAY = /^(?:[a-z]+ )?([a-z]{3,10}) (\d\d?) (?:de )?(\d{4})(?: \d.*)?$/;
const MONTHS = [
  'enero january',
  'febrero february',
  'marzo march',
  'abril april',
  'mayo may',
  'junio june',
  'julio july',
  'agosto august',
  'septiembre setiembre september',
  'octubre october',
  'noviembre november',
  'diciembre december',
].map((names) => ` ${names}`);
const MAX_LENGTH = 60;
/** A year in two digits is of this century below it. */
const CENTURY_TURN = 50;

function toDay(year: string, month: string | number, day: string): string | null {
  const century = year.length > 2 ? '' : Number(year) < CENTURY_TURN ? '20' : '19';
  const text = `${century}${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  // The 31st of a short month would roll over into the next.
  return new Date(text).getUTCDate() === Number(day) ? text : null;
}

function monthNumber(name: string): number {
  return MONTHS.findIndex((names) => names.includes(` ${name}`)) + 1;
}

export function writesDayFirst(country: string | null): boolean {
  return country !== 'US' && country !== 'PR';
}

/** The order that a column's values prove, as `25/03/2026` does and `04/03/2026` does not. */
export function provenDayFirst(values: readonly string[]): boolean | null {
  let lead = 0;
  for (const value of values) {
    const [, first, second] = YEAR_LAST.exec(value) ?? [];
    lead += Number(Number(first) > 12) - Number(Number(second) > 12);
  }
  return lead === 0 ? null : lead > 0;
}

/** The day as `2026-03-01`, without any time that follows it. */
export function readDate(text: string, isDayFirst: boolean): string | null {
  if (text.length > MAX_LENGTH) return null;
  const [, year, month = '', day = ''] = YEAR_FIRST.exec(text) ?? COMPACT.exec(text) ?? [];
  if (year !== undefined) return toDay(year, month, day);

  const [, first = '', second = '', last] = YEAR_LAST.exec(text) ?? [];
  if (last !== undefined) {
    return isDayFirst ? toDay(last, second, first) : toDay(last, first, second);
  }

  const folded = fold(text);
  const [, leadingDay, name = '', itsYear = ''] = DAY_THEN_MONTH.exec(folded) ?? [];
  if (leadingDay !== undefined) return toDay(itsYear, monthNumber(name), leadingDay);
  const [, leadingName, itsDay = '', finalYear = ''] = MONTH_THEN_DAY.exec(folded) ?? [];
  return leadingName === undefined ? null : toDay(finalYear, monthNumber(leadingName), itsDay);
}
