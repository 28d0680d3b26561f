import { describe, expect, it } from 'vitest';
import { findPlace, gazetteer } from './gazetteer';
import { type PlaceFields, resolveCountry, resolvePlace } from './resolve-place';

const CASES: [PlaceFields, string | null, (string | null)[]][] = [
  [
    { city: '05001 - MEDELLIN-ANTIOQUIA', region: 'ANTIOQUIA' },
    null,
    ['Medellín', 'Antioquia', 'CO'],
  ],
  [
    { city: 'BOGOTA-D.C.-BOGOTA D.C.', region: 'DISTRITO CAPITAL DE BOGOTÁ' },
    null,
    ['Bogotá', 'Bogotá', 'CO'],
  ],
  [{ city: 'SAN-GIL-SANTANDER', region: 'SANTANDER CO' }, null, ['San Gil', 'Santander', 'CO']],
  [{ city: 'CALDAS-ANTIOQUIA' }, 'CO', ['Caldas', 'Antioquia', 'CO']],
  [
    { city: 'SANTA-ROSA-DEL-SUR-BOLIVAR', region: 'BOLÍVAR' },
    'CO',
    ['Santa Rosa del Sur', 'Bolívar', 'CO'],
  ],
  [{ city: 'Montería', region: 'DEPARTAMENTO DE CÓRDOBA' }, null, ['Montería', 'Córdoba', 'CO']],
  [{ city: 'Toluca', region: 'MÉXICO   ' }, null, ['Toluca', 'Estado de México', 'MX']],
  [{ region: 'COAHUILA DE ZARAGOZA' }, 'CO', [null, 'Coahuila', 'MX']],
  [{ city: 'Madrid' }, null, ['Madrid', 'Madrid', 'ES']],
  [{ city: 'Madrid' }, 'CO', ['Madrid', 'Cundinamarca', 'CO']],
  [{ city: 'Cartagena', country: 'Spain' }, 'CO', ['Cartagena', 'Murcia', 'ES']],
  [{ city: 'Cartagena' }, null, ['Cartagena', null, null]],
  [{ city: '06588 - 9 DE JULIO' }, 'AR', ['9 de Julio', null, 'AR']],
  [{ city: '0:1 Barichara' }, 'CO', ['Barichara', null, 'CO']],
  [{ city: '68 079Barichara' }, 'CO', ['Barichara', null, 'CO']],
  [{ city: 'Ribeira', region: 'Coruña (A)' }, null, ['Ribeira', 'A Coruña', 'ES']],
  [{ city: 'EJIDO, EL', region: 'Almería' }, null, ['El Ejido', 'Almería', 'ES']],
  [{ region: 'Balears, Illes' }, null, [null, 'Islas Baleares', 'ES']],
  [{ city: 'Elche/Elx', region: 'Alicante/Alacant' }, null, ['Elche', 'Alicante', 'ES']],
  [{ city: 'Municipio 001', region: 'Medellín' }, 'CO', ['Medellín', 'Antioquia', 'CO']],
  [{ city: 'Lima, Perú' }, null, ['Lima', 'Lima', 'PE']],
  [{ address: 'Av. de Madrid, 2, 15300, Betanzos' }, 'ES', ['Betanzos', 'A Coruña', 'ES']],
  [{ address: 'Avenida Chile 10' }, null, [null, null, null]],
];

describe('resolvePlace', () => {
  it.each(CASES)('reads %j, assuming %s', (fields, assumed, expected) => {
    const place = resolvePlace(fields, assumed);
    expect([place.city, place.region, place.country]).toEqual(expected);
    expect(resolvePlace(place)).toEqual(place);
  });

  it('knows a country by its code and its names', () => {
    expect(
      ['mx', 'MEX', 'Méjico', 'Mexico', 'EE. UU.', 'Germany', 'Narnia'].map(resolveCountry),
    ).toEqual(['MX', 'MX', 'MX', 'MX', 'US', 'DE', null]);
  });

  it('has every place that another refers to', () => {
    const referred = [...gazetteer().byId.values()].flatMap(({ parentId, memberIds }) => [
      parentId ?? 'CO',
      ...memberIds,
    ]);
    expect(referred.filter((id) => !findPlace(id))).toEqual([]);
  });
});
