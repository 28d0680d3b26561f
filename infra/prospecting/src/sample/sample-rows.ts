import { slug } from '../text/fold';
import { commaList } from '../text/lists';
import {
  BRAND_ENDS,
  BRAND_STARTS,
  FAMILY_NAMES,
  GIVEN_NAMES,
  SAMPLE_COUNTRIES,
  SAMPLE_SIZES,
  SAMPLE_TITLES,
  SAMPLE_TRADES,
} from './sample-data';

export const SAMPLE_DIRECTORY_NAME = 'Directorio de ejemplo';

const ROW_COUNT = 2400;
const HEADER = [
  'Empresa',
  'Nombre completo',
  'Cargo',
  'Correo',
  'Teléfono',
  'Sitio web',
  'Actividad',
  'Empleados',
  'Ciudad',
  'Región',
  'País',
];
// North America sets aside 555-0100 to 555-0199 for fiction, so these numbers ring nobody.
const AREA_CODES = ['201', '202', '212', '213', '305', '312', '415', '617', '713', '786'];

function seededRandom(): () => number {
  let state = 20_261_225;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** A header and then rows of invented companies and people, the same on every call. */
export function sampleRows(): string[][] {
  const random = seededRandom();
  const pick = <Item>(items: readonly Item[]): Item => {
    const item = items[Math.floor(random() * items.length)];
    if (item === undefined) throw new Error('Nothing to pick from.');
    return item;
  };
  const sometimes = (share: number, value: string): string => (random() < share ? value : '');
  const places = SAMPLE_COUNTRIES.flatMap((country) =>
    country.cities.map((city) => ({ country, city })),
  );
  const brands = commaList(BRAND_STARTS).flatMap((start) =>
    commaList(BRAND_ENDS).map((end) => start + end),
  );
  const givenNames = commaList(GIVEN_NAMES);
  const familyNames = commaList(FAMILY_NAMES);

  const rows = new Map<string, string[]>();
  while (rows.size < ROW_COUNT) {
    const [prefix, activity] = pick(SAMPLE_TRADES);
    const { country, city } = pick(places);
    const brand = `${prefix} ${pick(brands)}`;
    const domain = `${slug(brand)}.example`;
    const person = `${pick(givenNames)} ${pick(familyNames)}`;
    const line = String(Math.floor(random() * 100)).padStart(2, '0');
    rows.set(domain, [
      `${brand} ${country.legalForm}`,
      person,
      sometimes(0.92, pick(SAMPLE_TITLES)),
      sometimes(0.8, `${slug(person).replace('-', '.')}@${domain}`),
      sometimes(0.55, `+1${pick(AREA_CODES)}55501${line}`),
      sometimes(0.75, `https://${domain}`),
      activity,
      pick(SAMPLE_SIZES),
      ...city,
      country.name,
    ]);
  }
  return [HEADER, ...rows.values()];
}
