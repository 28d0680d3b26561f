import type { WorkflowAction } from '@leadflow/contracts/workflows';
import { expect, test } from 'vitest';

import { describeTiming } from './describe-timing';

const DAY = 24 * 60;

test('after a task that the run waits for, delays count from its completion', () => {
  const steps = [
    { type: 'send_email', delay_minutes: 0, parameters: {} },
    { type: 'call', delay_minutes: 2 * DAY, parameters: { wait_until_done: true } },
    { type: 'whatsapp', delay_minutes: 0, parameters: { wait_until_done: false } },
    { type: 'wait', delay_minutes: DAY, parameters: {} },
    { type: 'send_email', delay_minutes: 2 * DAY, parameters: {} },
  ] as WorkflowAction[];

  expect(steps.map((_, index) => describeTiming(steps, index))).toEqual([
    'al entrar',
    '2 días después de entrar',
    'al completar el paso 2',
    null,
    '3 días después de completar el paso 2',
  ]);
});
