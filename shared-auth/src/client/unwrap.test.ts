import { expect, test } from 'vitest';
import { unwrap } from './unwrap';

test.each([
  [402, 'PT402', 'Créditos insuficientes', 'Créditos insuficientes'],
  [403, '42501', 'Solo un propietario puede.', 'Solo un propietario puede.'],
  [403, '42501', 'new row violates row-level security policy', 'No tienes permiso'],
  [409, '23505', 'duplicate key value', 'entra en conflicto'],
  [500, 'XX000', 'internal error', 'Ocurrió un error inesperado'],
  [0, '', 'TypeError: Failed to fetch', 'No pudimos conectar'],
])('a %i with code %s is told in Spanish', (status, code, message, expected) => {
  expect(() => unwrap({ data: null, error: { code, message }, status })).toThrow(expected);
});
