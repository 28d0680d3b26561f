import { expect, test } from 'vitest';

import { planNextStep } from './next-step';

const FRIDAY = { today: '2027-04-30', holidays: [], hasNextStep: false };

test('a suggested step falls on a working day', () => {
  expect(planNextStep('no_answer', 'auto', FRIDAY)).toMatchObject({ day: '2027-05-03' });
  expect(planNextStep('spoke', 'auto', FRIDAY)).toMatchObject({ day: '2027-05-05' });
  expect(planNextStep('not_interested', 'auto', FRIDAY)).toBeNull();
});

test('a holiday is no working day', () => {
  const longWeekend = { ...FRIDAY, holidays: ['2027-05-01', '2027-05-03'] };

  expect(planNextStep('no_answer', 'auto', longWeekend)).toMatchObject({ day: '2027-05-04' });
  expect(planNextStep('spoke', 'auto', longWeekend)).toMatchObject({ day: '2027-05-06' });
});

test('a lead that is followed up already gets a second call only when asked', () => {
  const followed = { ...FRIDAY, hasNextStep: true };

  expect(planNextStep('no_answer', 'auto', followed)).toBeNull();
  expect(planNextStep('no_answer', '2027-06-01', followed)).toMatchObject({ day: '2027-06-01' });
  expect(planNextStep('meeting', 'auto', followed)?.title).toBe('Confirmar la reunión');
  expect(planNextStep('meeting', 'none', followed)).toBeNull();
});
