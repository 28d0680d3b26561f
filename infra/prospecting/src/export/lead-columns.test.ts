import { FIELD_CATALOGUE } from '@leadflow/contracts/fields/catalogue';
import { expect, test } from 'vitest';
import { leadColumns } from './lead-columns';

// The header lines that release 0.1.0 wrote: `prospect`'s, and what a company's export added.
const FILE_0_1 =
  'Empresa,Identificación fiscal,Nombre completo,Cargo,Correo,Teléfono,Sitio web,LinkedIn,Sector,' +
  'Tamaño,Dirección,Ciudad,Región,País,Código de actividad,Palabras clave,No quiere correos,' +
  'Avisos,Puntuación,Motivos,Fuente';
const COMPANY_0_1 = `${FILE_0_1},Etapa,Asignado a,Etiquetas,Fecha de creación,Ejemplo`;

// What release 0.2.0 added to each.
const OF_A_FILE = `${FILE_0_1},Nombre de pila,Apellidos`;
const OF_A_COMPANY =
  `${COMPANY_0_1},Nombre de pila,Apellidos,Importe del negocio,Moneda del negocio,` +
  'Motivo de pérdida,Notas del lead,ID de origen';

const WITH_A_NEW_FIELD = [
  { ...FIELD_CATALOGUE[0]!, key: 'invented', label: 'Inventado' },
  ...FIELD_CATALOGUE,
];

test.each([
  ["a company's export", WITH_A_NEW_FIELD, OF_A_COMPANY],
  ["a file's export", WITH_A_NEW_FIELD.filter(({ storage }) => storage !== 'work'), OF_A_FILE],
])('%s keeps the released columns in place, and adds new ones after', (_, fields, line) => {
  const released = line.split(',');
  const { headers } = leadColumns(fields);

  expect(headers.slice(0, released.length)).toEqual(released);
  expect(headers.slice(released.length)).toContain('Inventado');
});
