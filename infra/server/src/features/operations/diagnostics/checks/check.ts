import { setTimeout as sleep } from 'node:timers/promises';

import type { CheckResult } from '@leadflow/contracts/operations/diagnostics';
import { describeError } from '@leadflow/runtime/user-facing-error';

import type { ServerContext } from '../../../../platform/context';

export interface Finding {
  status: 'passed' | 'warning' | 'failed';
  detail: string;
  output?: unknown;
}

export interface CheckScope {
  context: ServerContext;
  /** Of whoever runs the checks, who gets the test mail. */
  adminEmail: string;
  /** Sends a request through this gateway, as the administrator unless it has its own token. */
  request(path: string, init?: RequestInit): Promise<Response>;
  /** The longest that a check waits for background work. */
  patienceMilliseconds: number;
}

export interface Check {
  id: string;
  name: string;
  /** What to do when it does not pass. */
  remedy: string;
  /** It builds on the checks before it, and is skipped once one of them has failed. */
  needsPrevious?: boolean;
  /** Throwing is failing. */
  run(scope: CheckScope): Promise<Finding>;
}

const POLL_MILLISECONDS = 150;

export function passed(detail: string, output?: unknown): Finding {
  return { status: 'passed', detail, output };
}

export function failed(detail: string, output?: unknown): Finding {
  return { status: 'failed', detail, output };
}

export function warning(detail: string): Finding {
  return { status: 'warning', detail };
}

export function expectValue(actual: unknown, expected: unknown, whenEqual: string): Finding {
  const found = JSON.stringify(actual);
  const wanted = JSON.stringify(expected);
  return found === wanted
    ? passed(whenEqual)
    : failed(`Se esperaba ${wanted} y se obtuvo ${found}.`);
}

/** Polls until `read` gives a value. */
export async function waitUntil<Value>(
  { patienceMilliseconds }: CheckScope,
  whenLate: string,
  read: () => Promise<Value | undefined>,
): Promise<Value> {
  const deadline = Date.now() + patienceMilliseconds;
  for (;;) {
    const value = await read();
    if (value !== undefined) return value;
    if (Date.now() > deadline) throw new Error(whenLate);
    await sleep(POLL_MILLISECONDS);
  }
}

export async function runCheck(check: Check, scope: CheckScope): Promise<CheckResult> {
  const startedAt = performance.now();
  const finding = await check.run(scope).catch((error: unknown) => failed(describeError(error)));
  return {
    id: check.id,
    name: check.name,
    ...finding,
    ...(finding.status === 'passed' ? {} : { remedy: check.remedy }),
    duration_ms: Math.round(performance.now() - startedAt),
  };
}
