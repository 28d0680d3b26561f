import type { Sql } from '@leadflow/contracts/database/sql';
import type { WorkflowAction } from '@leadflow/contracts/workflows';
import type { StepStatus } from '@leadflow/contracts/workflows/runs';

import type { ServerContext } from '../../platform/context';
import { defineExtensionPoint } from '../../platform/extension-point';
import type { Lead } from '../leads/store/read-leads';

export interface StepResult {
  status: Exclude<StepStatus, 'waiting' | 'running'>;
  detail: string;
  attempts?: number;
}

export interface StepProgress {
  status: Extract<StepStatus, 'waiting' | 'running'>;
  detail: string;
  attempts?: number;
  until?: Date;
}

export type Clearance =
  { state: 'clear'; lead: Lead } | { state: 'held'; reason: string } | { state: 'over' };

/** The workflow run whose step asked for a delivery. */
export interface AskingRun {
  id: string;
  workflow: { id: string; name: string; authorId: string | null };
  /** The step at which the run stands. */
  action: WorkflowAction | undefined;
}

/** That run, for as long as the transaction that locked it lasts. */
export interface LockedRun {
  asking: AskingRun;
  /** Sets the run going again if this is the step at which it failed. */
  reviveAt(position: number | null): Promise<void>;
  /** Ends or holds the run where that is due. */
  clearToProceed(): Promise<Clearance>;
  noteProgress(progress: StepProgress): Promise<void>;
  /** Stores the step's result and lets the run go on. */
  finishStep(position: number, result: StepResult): Promise<void>;
}

/** Gives null if the run or its lead is gone. */
type LockRun = (context: ServerContext, sql: Sql, runId: string) => Promise<LockedRun | null>;

export const runLocker = defineExtensionPoint<LockRun>('run locker');

export const ERASED_STEP_DETAIL = 'El paso citaba el correo o el teléfono de una persona borrada.';

/** An erasure marks the steps that it rewrites, in the versions that runs follow. */
export function isErasedStep(action: WorkflowAction | undefined): boolean {
  return action !== undefined && 'is_erased' in action;
}
