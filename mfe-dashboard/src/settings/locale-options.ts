import { formatCountry } from '@leadflow/shared-ui';

interface Option {
  value: string;
  label: string;
}

// Where Spanish is spoken, and the neighbouring markets that such teams sell from.
const COUNTRIES =
  'AD AR BO BR BZ CA CL CO CR CU DE DO EC ES FR GB GQ GT HN IT MX NI PA PE PR PT PY SV US UY VE';

export function countryOptions(current: string | null): Option[] {
  const codes = new Set([...COUNTRIES.split(' '), ...(current ? [current] : [])]);
  const countries = [...codes]
    .map((code) => ({ value: code, label: formatCountry(code) }))
    .sort((first, second) => first.label.localeCompare(second.label, 'es'));
  return [{ value: '', label: 'Sin indicar' }, ...countries];
}

export function timeZoneOptions(current: string): Option[] {
  const zones = new Set(['UTC', current, ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].sort().map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
}
