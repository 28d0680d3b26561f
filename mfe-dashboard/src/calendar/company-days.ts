// A day is `YYYY-MM-DD` on the company's calendar, which need not be the browser's.

const DAY_MILLISECONDS = 86_400_000;

// Building a formatter costs far more than using it.
const clocks = new Map<string, Intl.DateTimeFormat>();

/** The wall-clock time in a zone, as if it were a time in UTC. */
function wallClock(moment: Date, timeZone: string): Date {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(timeZone, clock);
  const text = clock.format(moment);
  return new Date(`${text.replace(' ', 'T')}Z`);
}

export function dayOf(moment: Date | string, timeZone: string): string {
  return wallClock(new Date(moment), timeZone).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export function isDay(text: string): boolean {
  return /^[12]\d{3}-\d{2}-\d{2}$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** The day's last second, as an ISO timestamp. */
export function endOfDay(day: string, timeZone: string): string {
  const wanted = Date.parse(`${day}T23:59:59Z`);
  const correct = (guess: number): number =>
    guess + wanted - wallClock(new Date(guess), timeZone).getTime();
  // The second pass is for a first guess that fell across a change of the clocks.
  return new Date(correct(correct(wanted))).toISOString();
}
