const SECRET_WORD =
  /(^|_)(token|secret|password|credential|hash|digest|sealed|encrypted|(api|private|signing)_key)(e?s)?(_|$)/;

/** Goes by the name, so a new table's secret stays out of exports without being listed. */
export function isSecretColumn(name: string): boolean {
  return SECRET_WORD.test(name);
}
