import { describe, expect, it } from 'vitest';
import { createMatcher } from '../../matching/create-matcher';
import { normaliseRecord } from '../../record/normalise-record';
import type { CodeScheme } from '../../taxonomy/sector';
import { interpretIcp } from '../interpret-icp';
import { CIIU_CLASSES } from './ciiu-classes';
import labelledIcps from './labelled-icps.json';

const COUNTRIES = { ciiu: 'CO', cnae: 'ES', scian: 'MX' };

function companyWith(code: string, scheme: CodeScheme) {
  const fields = { company_name: 'Acme', activity_code: code };
  return normaliseRecord(fields, {
    source: 'test',
    country: COUNTRIES[scheme],
    activityScheme: scheme,
  });
}

const cases = labelledIcps.map((labels) => ({
  ...labels,
  matcher: createMatcher(interpretIcp(labels.icp).criteria),
}));
const isAmong = (code: string, prefixes: string[]) =>
  prefixes.some((prefix) => code.startsWith(prefix));

describe('the model-labelled ICPs', () => {
  it('reach a precision of 0.95 and a recall of 0.90 over every CIIU class', () => {
    const companies = CIIU_CLASSES.map((code) => ({ code, record: companyWith(code, 'ciiu') }));
    const outcomes = cases.flatMap(({ matcher, expected, acceptable }) =>
      companies.map(({ code, record }) => ({
        isMatched: matcher(record) !== null,
        isExpected: isAmong(code, expected),
        isRight: isAmong(code, [...expected, ...acceptable]),
      })),
    );
    const matched = outcomes.filter(({ isMatched }) => isMatched);
    const expected = outcomes.filter(({ isExpected }) => isExpected);

    expect(cases.length).toBeGreaterThanOrEqual(40);
    expect(matched.filter(({ isRight }) => isRight).length / matched.length).toBeGreaterThanOrEqual(
      0.95,
    );
    expect(
      expected.filter(({ isMatched }) => isMatched).length / expected.length,
    ).toBeGreaterThanOrEqual(0.9);
  });

  it.each(['cnae', 'scian'] as const)('find their %s code', (scheme) => {
    const missed = cases.filter(
      ({ matcher, [scheme]: code }) => code && !matcher(companyWith(code, scheme)),
    );
    expect(missed.map(({ icp }) => icp)).toEqual([]);
  });
});
