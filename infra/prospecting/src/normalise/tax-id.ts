import { validate as validateCuit } from 'stdnum/lib/cjs/ar/cuit.js';
import { validate as validateRut } from 'stdnum/lib/cjs/cl/rut.js';
import { validate as validateNit } from 'stdnum/lib/cjs/co/nit.js';
import { validate as validateEcuadorianRuc } from 'stdnum/lib/cjs/ec/ruc.js';
import { validate as validateNif } from 'stdnum/lib/cjs/es/nif.js';
import { validate as validatePeruvianRuc } from 'stdnum/lib/cjs/pe/ruc.js';
import type { NormalisedValue } from './normalised-value';
import { undoNumberFormat } from './spreadsheet-number';

export interface TaxId extends NormalisedValue {
  /** The country that the identifier's own shape gives away, if it does. */
  country: string | null;
}

const LABEL = /^(?:N\.?I\.?[TF]|C\.?I\.?F|R\.?U\.?[TC]|C\.?U\.?I\.?T|R\.?F\.?C)\b[.:# ]*/;
const RFC = /^[A-ZÑ&]{3,4}\d{2}[01]\d[0-3]\d[A-Z\d]{3}$/;
const NIF = /^(?:ES)?([A-HJ-NP-SU-Z]\d{7}[A-Z\d]|\d{7,8}[A-Z])$/;
const COMPANY_NIT_WITH_CHECK_DIGIT = /^[89]\d{9}$/;
/** What people type when they have none, and the generic ones of Mexico and Chile. */
const STAND_IN = /^(?:0|(\d)\1+|X[AE]XX010101000|\D*)$/;

function spanish(identifier: string): TaxId {
  const value = identifier.padStart(9, '0');
  return { value, isValid: validateNif(value).isValid, country: 'ES' };
}

function chilean(identifier: string): TaxId {
  const value = identifier.replace(/^0+/, '');
  return { value, isValid: validateRut(value).isValid, country: 'CL' };
}

/** A NIT is kept without its check digit, which half of all lists leave out. */
function colombian(identifier: string, hasSeparateCheckDigit: boolean): TaxId {
  const digits = identifier.replace(/^0+/, '');
  const hasCheckDigit = hasSeparateCheckDigit || /^(?:[89]\d{9}|1\d{10})$/.test(digits);
  const value = hasCheckDigit ? digits.slice(0, -1) : digits;
  return { value, isValid: /^(?:\d{6,9}|1\d{9})$/.test(value), country: 'CO' };
}

/** Null for what is too short or too long to be a NIT. */
export function nitCheckDigit(nit: string): string | null {
  return '0123456789'.split('').find((digit) => validateNit(nit + digit).isValid) ?? null;
}

function guessCountry(digits: string, hasSeparateCheckDigit: boolean): string | null {
  if (COMPANY_NIT_WITH_CHECK_DIGIT.test(digits)) {
    return hasSeparateCheckDigit || validateNit(digits).isValid ? 'CO' : null;
  }
  if (!hasSeparateCheckDigit) return null;
  if (digits.length === 11) return validateCuit(digits).isValid ? 'AR' : null;
  return validateRut(digits.replace(/^0+/, '')).isValid ? 'CL' : null;
}

function numeric(digits: string, isSeparate: boolean, assumedCountry: string | null): TaxId {
  const guessed = guessCountry(digits, isSeparate);
  // A foreign company in a national list keeps the rules of its own country.
  const isForeign =
    (guessed === 'CO' && isSeparate && assumedCountry !== 'VE') ||
    (guessed === 'CL' && assumedCountry === 'CO' && !validateNit(digits).isValid);

  switch (isForeign ? guessed : (assumedCountry ?? guessed)) {
    case 'CO':
      return colombian(digits, isSeparate);
    case 'CL':
      return chilean(digits);
    case 'AR':
      return { value: digits, isValid: validateCuit(digits).isValid, country: 'AR' };
    case 'PE':
      return { value: digits, isValid: validatePeruvianRuc(digits).isValid, country: 'PE' };
    case 'EC': {
      const value = digits.length === 12 ? `0${digits}` : digits;
      // Companies registered since 2021 have no check digit, so their shape is enough.
      const isValid = /^\d\d9\d{7}001$/.test(value) || validateEcuadorianRuc(value).isValid;
      return { value, isValid, country: 'EC' };
    }
    default:
      return { value: digits, isValid: digits.length >= 6, country: null };
  }
}

function parse(text: string, country: string | null): TaxId | null {
  const written = undoNumberFormat(text.toUpperCase().replace(LABEL, ''));
  if (written === null) return { value: text, isValid: false, country: null };

  const compact = written.replace(/[^A-ZÑ&\d]/g, '');
  if (STAND_IN.test(compact)) return null;
  if (/^\d+$/.test(compact)) return numeric(compact, /[-–—]\s*\d$/.test(written), country);
  if (RFC.test(compact)) return { value: compact, isValid: true, country: 'MX' };
  if (/^\d{7,9}K$/.test(compact) && country !== 'ES') return chilean(compact);

  const nif = NIF.exec(compact)?.[1];
  if (nif !== undefined && (country === null || country === 'ES' || spanish(nif).isValid)) {
    return spanish(nif);
  }
  const hasKnownShape = country !== null && ['CO', 'MX', 'ES', 'CL', 'AR', 'PE'].includes(country);
  return { value: compact, isValid: !hasKnownShape && /\d{6}/.test(compact), country: null };
}

/** A tax ID without punctuation. Null for a stand-in, which would merge unrelated companies. */
export function normaliseTaxId(text: string, country: string | null): TaxId | null {
  const taxId = parse(text, country);
  if (taxId === null || taxId.value === text) return taxId;
  // What is stored must read back the same without the punctuation that guided the first reading.
  return normaliseTaxId(taxId.value, country ?? (taxId.isValid ? taxId.country : null));
}

/** Whether bare digits are a company's tax ID and so no phone, by their range or check digit. */
export function isBareTaxId(text: string): boolean {
  const digits = (undoNumberFormat(text) ?? '').replace(/[., -]/g, '');
  if (/^(?:8\d\d|90[0-2])\d{6,7}$/.test(digits)) {
    return digits.length === 9 || validateNit(digits).isValid;
  }
  if (/^(?:7[6-9]|96)\d{7}$/.test(digits)) return validateRut(digits).isValid;
  if (/^\d{11}$/.test(digits)) {
    return validateCuit(digits).isValid || validatePeruvianRuc(digits).isValid;
  }
  return /^\d{9,10}001$/.test(digits);
}

/** A wrong check digit still tells two companies apart; a rounded or very short value does not. */
export function isIdentifyingTaxId(taxId: string): boolean {
  return /^[A-ZÑ&\d]{5,}$/.test(taxId);
}
