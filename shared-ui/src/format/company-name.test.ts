import { expect, test } from 'vitest';

import { formatCompanyName, formatPersonName } from './company-name';

test.each([
  ['CONSTRUCCIONES Y MONTAJES DEL CARIBE S.A.S.', 'Construcciones y Montajes del Caribe S.A.S.'],
  ['BANCO DE LA REPÚBLICA', 'Banco de la República'],
  ['HOTEL EL PRADO LTDA', 'Hotel El Prado LTDA'],
  ['LA ESPAÑOLA, S.A. DE C.V.', 'La Española, S.A. de C.V.'],
  ['IPS SOL Y MAR S A S', 'IPS Sol y Mar S A S'],
  ['BBVA SEGUROS E INVERSIONES SL', 'BBVA Seguros e Inversiones SL'],
  ['GRUPO ABC 3M (B2B) SIGLO XXI', 'Grupo ABC 3M (B2B) Siglo XXI'],
  ["PEPE'S GARCÍA-LÓPEZ J&M", "Pepe's García-López J&M"],
  ['SENA REGIONAL ANTIOQUIA', 'SENA Regional Antioquia'],
  ['CENTRAL DE TEJIDOS S.A. - CETESA', 'Central de Tejidos S.A. - CETESA'],
  ['LOGÍSTICA DEL CARIBE (LOGICAR) S.A.S.', 'Logística del Caribe (LOGICAR) S.A.S.'],
  ['HOTEL DEL RÍO - CALI', 'Hotel del Río - Cali'],
  ['iFood de COLOMBIA', 'iFood de COLOMBIA'],
  ['', ''],
])('%s is shown as %s', (stored, shown) => {
  expect(formatCompanyName(stored)).toBe(shown);
});

test.each([
  ['JOHN MUÑOZ DE LA PEÑA', 'John Muñoz de la Peña'],
  ["ÁNGELA M. O'NEILL-RÍOS", "Ángela M. O'Neill-Ríos"],
  ['Ana McAllister', 'Ana McAllister'],
])('the person %s shows as %s', (stored, shown) => {
  expect(formatPersonName(stored)).toBe(shown);
});
