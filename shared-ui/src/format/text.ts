import { LOCALE } from './numbers';

let regionNames: Intl.DisplayNames | undefined;

export function formatCountry(code: string): string {
  if (!/^[a-z]{2}$/i.test(code)) return code;
  regionNames ??= new Intl.DisplayNames(LOCALE, { type: 'region' });
  return regionNames.of(code.toUpperCase()) ?? code;
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** Without accents, capitals or outer spaces, to compare with what someone types. */
export function foldText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

// What Chrome, Firefox and Safari say when a request gets no answer.
const NETWORK_FAILURE = /failed to fetch|networkerror|load failed/i;

/** The text to show for anything thrown, including Supabase's plain error objects. */
export function describeError(
  error: unknown,
  fallback = 'Ocurrió un error inesperado. Por favor intenta nuevamente.',
): string {
  const message = typeof error === 'object' && error && 'message' in error ? error.message : error;
  if (typeof message !== 'string' || message === '') return fallback;
  return NETWORK_FAILURE.test(message)
    ? 'No hay conexión con el servidor. Revisa tu red e inténtalo de nuevo.'
    : message;
}
