import { expect, test } from 'vitest';
import { createMatcher } from '../matching/create-matcher';
import { toMatchable } from '../record/lead-record';
import { normaliseRecord } from '../record/normalise-record';
import { interpretIcp } from './interpret-icp';

const TITLES = [
  'Gerente de compras',
  'Analista de compras',
  'Asistente de gerencia',
  'Asistente contable',
  'Becaria',
  'Practicante de ventas',
];

function titlesLeftOut(icp: string) {
  const match = createMatcher(interpretIcp(icp).criteria);
  const hotel = { company_name: 'Sol', industry: 'Hoteles' };
  return TITLES.filter(
    (title) => !match(toMatchable(normaliseRecord({ ...hotel, title }, { source: 'test' }))),
  );
}

test.each([
  ['Hoteles, ni becarios ni asistentes', TITLES.slice(2)],
  ['Hoteles, sin becarios ni asistentes', TITLES.slice(2)],
  ['Hoteles, excepto pasantes y asistentes', TITLES.slice(2)],
  ['Hoteles. Los becarios no me sirven', TITLES.slice(4)],
  ['Hoteles, no quiero asistentes de gerencia', ['Asistente de gerencia']],
  ['Hoteles, pero no analistas de compras', ['Analista de compras']],
])('«%s» rules out job titles, and no keyword', (icp, expected) => {
  expect(titlesLeftOut(icp)).toEqual(expected);
  expect(interpretIcp(icp).criteria.excluded.keywords).toEqual([]);
});

test.each(['Ferias con muchos asistentes', 'Talleres sin secretaria', 'Colegios, no secretarías'])(
  '«%s» names no role',
  (icp) => {
    const { roles, excluded } = interpretIcp(icp).criteria;
    expect([...roles, ...excluded.roles]).toEqual([]);
  },
);
