import type { CallChannel, CallOutcome } from '@leadflow/contracts/leads/calls';

import { addDays } from '../calendar/company-days';

export interface PlannedStep {
  kind: CallChannel | 'task';
  title: string;
  day: string;
}

/** A day, `none`, or `auto` for what each outcome suggests. */
export type StepChoice = string;

const SUGGESTIONS: Record<CallOutcome, Omit<PlannedStep, 'day'> & { workingDays?: number }> = {
  no_answer: { kind: 'call', title: 'Volver a llamar', workingDays: 1 },
  sent: { kind: 'call', title: 'Llamar tras el WhatsApp', workingDays: 2 },
  spoke: { kind: 'call', title: 'Llamada de seguimiento', workingDays: 3 },
  meeting: { kind: 'task', title: 'Confirmar la reunión', workingDays: 1 },
  not_interested: { kind: 'call', title: 'Retomar el contacto' },
  wrong_number: { kind: 'task', title: 'Buscar el teléfono correcto', workingDays: 1 },
};

export function addWorkingDays(day: string, days: number, holidays: readonly string[]): string {
  if (days === 0) return day;
  const next = addDays(day, 1);
  const isWeekend = [0, 6].includes(new Date(next).getUTCDay());
  return addWorkingDays(next, isWeekend || holidays.includes(next) ? days : days - 1, holidays);
}

/** `hasNextStep` says that a task or a sequence follows the lead up already. */
export function planNextStep(
  outcome: CallOutcome,
  choice: StepChoice,
  { today, holidays, hasNextStep }: { today: string; holidays: string[]; hasNextStep: boolean },
): PlannedStep | null {
  const { workingDays, ...step } = SUGGESTIONS[outcome];
  if (choice === 'none') return null;
  if (choice !== 'auto') {
    return { ...step, day: choice, ...(outcome === 'meeting' && { title: 'Reunión' }) };
  }
  if (workingDays === undefined || (hasNextStep && step.kind === 'call')) return null;
  return { ...step, day: addWorkingDays(today, workingDays, holidays) };
}
