// The time zone tells the country better than the language, which is often es-ES or en-US anywhere.
const ZONES_BY_COUNTRY: Record<string, RegExp> = {
  AR: /Argentina|Buenos_Aires|Cordoba|Mendoza/,
  BO: /La_Paz/,
  CL: /Santiago|Punta_Arenas/,
  CO: /Bogota/,
  CR: /Costa_Rica/,
  CU: /Havana/,
  DO: /Santo_Domingo/,
  EC: /Guayaquil|Galapagos/,
  ES: /Madrid|Canary|Ceuta/,
  GT: /Guatemala/,
  HN: /Tegucigalpa/,
  MX: /Mexico_City|Monterrey|Cancun|Merida|Tijuana|Chihuahua|Hermosillo|Mazatlan/,
  NI: /Managua/,
  PA: /Panama/,
  PE: /Lima/,
  PR: /Puerto_Rico/,
  PY: /Asuncion/,
  SV: /El_Salvador/,
  UY: /Montevideo/,
  VE: /Caracas/,
};

/** A new company's first time zone and country. Both can be changed in Configuración. */
export function guessLocale(): { time_zone: string; country: string | undefined } {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const country = Object.entries(ZONES_BY_COUNTRY).find(([, zones]) => zones.test(timeZone))?.[0];
  return { time_zone: timeZone, country };
}
