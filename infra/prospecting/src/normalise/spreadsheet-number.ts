const TRAILING_DECIMALS = /^(\+?\d+|\d{1,3}(?:,\d{3})+(?=\.)|\d{1,3}(?:\.\d{3})+(?=,))[.,]00?$/;
const SCIENTIFIC = /^(\d)[.,](\d+)e\+?(\d{1,2})$/i;
/** Writers leave out trailing zeros, so a few missing digits are zeros; more were rounded away. */
const MAX_IMPLIED_ZEROS = 2;
const DIGITS_OF_A_ROUNDED_NUMBER = 6;

/**
 * The digits of an identifier that was saved as a number (`3001234567.0`, `3.001234567E9`).
 * Null when the spreadsheet rounded digits away (`5.73E+11`), which nothing can bring back.
 */
export function undoNumberFormat(text: string): string | null {
  const [, first, decimals, exponent] = SCIENTIFIC.exec(text) ?? [];
  if (first === undefined || decimals === undefined) return text.replace(TRAILING_DECIMALS, '$1');

  const digits = first + decimals;
  const length = Number(exponent) + 1;
  const missing = length - digits.length;
  const wasRounded =
    missing > MAX_IMPLIED_ZEROS || (missing > 0 && digits.length <= DIGITS_OF_A_ROUNDED_NUMBER);
  return wasRounded ? null : digits.padEnd(length, '0').slice(0, length);
}
