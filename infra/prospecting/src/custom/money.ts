import { COUNTRY_CURRENCIES, CURRENCIES } from '@leadflow/contracts/fields/currencies';
import { type AmountScale, LOCAL_CURRENCY } from '@leadflow/contracts/lists/custom-columns';
import { fold } from '../text/fold';

/** `$` and `pesos` are another currency in each country. */
const DOLLAR_SIGN = '$';
const WRITES_DOLLAR_SIGN = 'AR CL CO CU DO MX UY'.split(' ');
const MARKS: [RegExp, string][] = [
  [/^(?:\$|pesos?|mdp)$/, DOLLAR_SIGN],
  [/^(?:€|euros?)$/, 'EUR'],
  [/^(?:us ?\$|u\$[sd]|d[oó]lar(?:es)?|dollars?|mdd)$/, 'USD'],
  [/^(?:s\/\.?|soles)$/, 'PEN'],
  [/^(?:r\$|reales|reais)$/, 'BRL'],
  [/^£$/, 'GBP'],
  [/^mx\$$/, 'MXN'],
  [/^rd\$$/, 'DOP'],
  [/^(?:₡|colones)$/, 'CRC'],
  [/^(?:₲|gs\.?|guaran[ií]es)$/, 'PYG'],
  [/^quetzales$/, 'GTQ'],
  [/^lempiras$/, 'HNL'],
];
const SCALES: [RegExp, AmountScale][] = [
  [/\b(?:miles de millones|billions)\b/i, 'billions'],
  [/\b(?:millones|millions?|mill\.|mdp|mdd|mm\b)|\bm ?(?:€|eur\b|usd\b)|[$€] ?m\b/i, 'millions'],
  // In Chile `M$` is thousands, and `MM$` millions.
  [
    /\b(?:miles|thousands)\b|\b(?:k ?(?:[$€]|eur\b|usd\b)|m\$)|[$€] ?k\b|[('$€]000s?\b/i,
    'thousands',
  ],
];
const MONEY_WORDS =
  /\b(?:ingresos?|ventas?|facturacion|facturado|importe|monto|valor|precio|costo|coste|presupuesto|saldo|deuda|capital|activos?|pasivos?|patrimonio|ganancias?|perdidas?|utilidad(?:es)?|beneficios?|salario|sueldo|inversion|cupo|cuota|credito|cifra negocios?|ebitda|mrr|arr|revenues?|amount|price|cost|budget|income|sales|funding|value|profit|assets|turnover)\b/;
const ENGLISH_WORDS =
  /\b(?:revenues?|amount|price|cost|budget|income|sales|funding|value|profit|assets|turnover)\b/;
const COUNTS =
  /\b(?:numero|num|cantidad|unidades|n|count|dias|ranking|posicion|puesto|variacion|margen|porcentaje|empleados|trabajadores|usuarios|clientes|indice)\b/;
const UNIT_PHRASE =
  /\s*[([][^()[\]]*[)\]]\W*$|[\s,_-]+(?:(?:en|in)[ _])?(?:miles|millones|thousands|millions|billions|mdp|mdd)(?![a-z]).*$|\s+(?:mm?|k) ?[$€]/gi;

export function currencyOfMark(mark: string): string | null {
  const text = mark.trim().toLowerCase();
  const code = text.replace(/ ?\$$/, '').toUpperCase();
  if (CURRENCIES.includes(code)) return code;
  return MARKS.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}

/** The currency that a header or a title names. A code or a name beats a bare `$`. */
export function statedCurrency(text: string): string | null {
  const marks = text.match(/(?:us|rd|mx|r)\$|u\$[sd]|s\/(?!\p{L})|[$€£]|\p{L}{3,}/giu) ?? [];
  const named = marks
    .filter((mark) => !/^reales$/i.test(mark))
    .flatMap((mark) => currencyOfMark(mark) ?? []);
  return named.find((currency) => currency !== DOLLAR_SIGN) ?? named[0] ?? null;
}

export function statedScale(text: string): AmountScale | null {
  const spaced = text.replaceAll('_', ' ');
  return SCALES.find(([pattern]) => pattern.test(spaced))?.[1] ?? null;
}

export function namesMoney(header: string): boolean {
  const folded = fold(header.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).replaceAll(' de ', ' ');
  return MONEY_WORDS.test(folded) && !COUNTS.test(folded) && !header.includes('%');
}

/** A foreign tool's figures are in its own currency as often as in the country's. */
export function assumedCurrency(header: string): string | null {
  return ENGLISH_WORDS.test(fold(header)) ? null : LOCAL_CURRENCY;
}

/** An ISO 4217 code, or null when neither the file nor its country says. */
export function resolveCurrency(currency: string | null, country: string | null): string | null {
  const local = COUNTRY_CURRENCIES[country ?? ''] ?? null;
  if (currency === LOCAL_CURRENCY) return local;
  if (currency !== DOLLAR_SIGN || country === null) {
    return currency === DOLLAR_SIGN ? null : currency;
  }
  return WRITES_DOLLAR_SIGN.includes(country) ? local : 'USD';
}

/** Whether a cell's own mark says that it is in another currency than its column. */
export function isOtherCurrency(mark: string | null, currency: string | null): boolean {
  if (mark === null || currency === null) return false;
  return mark === DOLLAR_SIGN ? ['EUR', 'GBP', 'PEN'].includes(currency) : mark !== currency;
}

/** Amounts are stored in units, so `Ventas (miles de €)` would be wrong as their name. */
export function withoutUnit(header: string): string {
  const isUnit = (phrase: string): boolean =>
    statedScale(phrase) !== null || currencyOfMark(phrase.replace(/[()[\]]/g, '')) !== null;
  return header.replace(UNIT_PHRASE, (phrase) => (isUnit(phrase) ? '' : phrase)).trim() || header;
}
