import { expect, it } from 'vitest';
import type { LooseFields } from '../record/lead-record';
import { normaliseRecord } from '../record/normalise-record';
import { compareLeads, compareOrganisations } from './compare-records';
import { createExclusionCheck } from './exclusion-list';
import { explainMerges } from './explain-merges';
import { groupRecords } from './group-records';
import { identityOfRecords, KeyIndex } from './key-index';

type Row = LooseFields & { id?: string };

const record = ({ id, ...fields }: Row) => ({
  ...normaliseRecord(fields, { source: 'a.csv', country: 'CO' }),
  external_id: id === undefined ? null : { system: 'crm', id },
});
const cali = { city: 'Cali', phone: '3104567812' };
const pasto = { city: 'Pasto', phone: '3114567813' };
const site = (company_name: string) => ({ company_name, website: 'grupo.example' });
const ivan = { full_name: 'Iván Tello', company_name: 'Banco Lumbra' };
const ana = (full_name: string) => ({ full_name, company_name: 'Banco Lumbra' });
const [acosta, bravo] = [ana('Ana Acosta Bravo'), ana('Ana Bravo Acosta')];
const email = 'pvidal@asesoria.example';

// prettier-ignore
it.each<[string, string, Row, Row]>([
  ['same', 'branches with one website', { ...site('Lumbra'), ...cali }, { ...site('Lumbra'), ...pasto }],
  ['same', 'branches with one legal name', { company_name: 'Lumbra SAS', ...cali }, { company_name: 'LUMBRA S.A.S.', ...pasto }],
  ['same', 'a company with a new phone', { company_name: 'Lumbra', ...cali }, { company_name: 'Lumbra', ...cali, phone: pasto.phone }],
  ['same', 'a legal name and its sign', { ...site('Inversiones Gil SAS'), ...cali }, { ...site('La Espiga'), ...cali }],
  ['same', 'a mobile that gains an email and a company', { full_name: 'Tello, Iván', phone: cali.phone }, { ...ivan, ...cali, email }],
  ['same', 'two mailboxes with one mobile', { ...ivan, ...cali, email }, { ...ivan, ...cali, email: 'it@gmail.com' }],
  ['same', 'someone who changed jobs', { ...ivan, email }, { full_name: 'Iván Tello Gil', company_name: 'Zolka', email }],
  ['same', 'one record id, whatever else changed', { ...ivan, ...cali, id: '7' }, { full_name: 'Nora Paz', ...pasto, id: '7' }],
  ['same', 'surnames before a comma', acosta, ana('Acosta Bravo, Ana')],
  ['same', 'surnames first, as a register writes', acosta, ana('ACOSTA BRAVO ANA')],
  ['same', 'surnames first, with particles', ana('Ana María de la Cruz Gil'), ana('DE LA CRUZ GIL ANA MARIA')],
  ['same', 'swapped surnames with one mailbox', { ...acosta, email }, { ...bravo, email }],
  ['same', 'swapped surnames with one mobile', { ...acosta, ...cali }, { ...bravo, ...cali }],
  ['doubtful', 'swapped surnames', acosta, bravo],
  ['doubtful', 'swapped surnames, written first', acosta, ana('BRAVO ACOSTA ANA')],
  ['doubtful', 'swapped surnames on a switchboard', { ...acosta, phone: '6044441122' }, { ...bravo, phone: '6044441122' }],
  ['doubtful', 'swapped surnames at a role mailbox', { ...acosta, email: 'info@lumbra.example' }, { ...bravo, email: 'info@lumbra.example' }],
  ['doubtful', 'swapped given names', ana('José María Gil'), ana('María José Gil')],
  ['doubtful', 'two record ids', { ...ivan, id: '7' }, { ...ivan, id: '8' }],
  ['doubtful', 'two names on one website', site('Lumbra'), site('Tervia')],
  ['doubtful', 'sisters on one switchboard', { ...site('Minera Sol SA'), ...cali }, { ...site('Minera Luna SA'), ...cali }],
  ['doubtful', 'one sign in two towns', { company_name: 'La Espiga', ...cali }, { company_name: 'La Espiga', ...pasto }],
  ['doubtful', 'namesakes on a switchboard', { ...ivan, phone: '6044441122', email }, { ...ivan, phone: '6044441122', email: 'it2@lumbra.example' }],
  ['doubtful', 'a family mailbox', { full_name: 'Nora Tello', email }, { full_name: 'Iván Tello', email }],
  ['different', "a group's website", { ...site('Lumbra'), ...cali }, { ...site('Tervia'), ...pasto }],
  ['different', 'a generic name', { company_name: 'Consultorio Odontológico', ...cali }, { company_name: 'Consultorio odontologico', ...pasto }],
  ['different', "an accountant's mailbox", { ...ivan, email }, { full_name: 'Nora Paz', company_name: 'Zolka', email }],
  ['different', 'namesakes', { ...ivan, ...cali, email }, { ...ivan, ...pasto, email: 'it2@lumbra.example' }],
])('%s: %s', (verdict, _, one, other) => {
  const [left, right] = [record(one), record(other)];
  const index = new KeyIndex<string>();
  index.claim(identityOfRecords([left]), 'left');

  expect([compareLeads(left, right), compareLeads(right, left)]).toMatchObject([{ verdict }, { verdict }]);
  expect(groupRecords([left, right])).toHaveLength(verdict === 'same' ? 1 : 2);
  expect(index.find(identityOfRecords([right]))).toBe(verdict === 'same' ? 'left' : undefined);
});

it.each<[string, Row[]]>([
  ['a shorter name', [site('Lumbra Envases'), site('Lumbra'), site('Lumbra Alimentos')]],
  ['no mailbox', [{ ...ivan, email }, ivan, { ...ivan, email: 'it2@lumbra.example' }]],
  ['no name', [{ ...ivan, email }, { email }, { full_name: 'Nora Paz', email }]],
])('a row with %s does not join two that contradict each other', (_, rows) => {
  expect(groupRecords(rows.map(record))).toHaveLength(2);
});

it('finds the twins among many holders of one key', () => {
  const rows = Array.from({ length: 300 }, (_, index) => ({
    company_name: 'Panadería',
    phone: String(3104560000 + (index % 150)),
  }));

  expect(groupRecords(rows.map(record)).map((group) => group.length)).toEqual(Array(150).fill(2));
});

it('compares organisations apart from their people', () => {
  const nora = { full_name: 'Nora Paz', company_name: 'BANCO LUMBRA S.A.', ...pasto };

  expect(compareOrganisations(record({ ...ivan, ...cali }), record(nora))).toEqual({
    verdict: 'same',
    evidence: 'n',
  });
});

it("excludes a listed company in doubt, and not its group's other companies", () => {
  const isExcluded = createExclusionCheck([record({ ...site('Lumbra'), ...cali })]);
  const leads = [site('Envases del Valle'), { ...site('Tervia'), ...pasto }];

  expect(leads.map(record).map(isExcluded)).toEqual([true, false]);
});

it('says which row each duplicate joined, and why', () => {
  const group = [{ email }, { ...ivan, email }, { ...ivan, ...cali, title: 'CEO' }].map(record);

  expect(explainMerges(group)).toEqual([
    { row: group[1], joined: group[2], reason: 'Mismo nombre en la misma empresa' },
    { row: group[0], joined: group[1], reason: 'Mismo correo' },
  ]);
});
