import {
  type CallChannel,
  type CallOutcome,
  OUTCOME_LABELS,
} from '@leadflow/contracts/leads/calls';
import type { Update } from '@leadflow/contracts/database/tables';
import type { TodayItem } from '@leadflow/contracts/leads/today';
import { callDatabase } from '@leadflow/shared-auth';
import { formatDayAndMonth } from '@leadflow/shared-ui';

import { endOfDay } from '../calendar/company-days';
import type { PlannedStep } from './next-step';

/** Something done to an item. Both of its requests can be sent twice without harm. */
export interface ItemChange {
  title: string;
  detail?: string;
  apply: () => Promise<unknown>;
  undo: () => Promise<unknown>;
}

/** For a row that the browser names. `crypto.randomUUID` is missing on a site without HTTPS. */
export function createId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const digits = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return digits.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}

function updateTask(id: string, change: Update<'tasks'>): Promise<unknown> {
  return callDatabase((database) => database.from('tasks').update(change).eq('id', id));
}

export interface Call {
  id: string;
  channel: CallChannel;
  outcome: CallOutcome;
  note: string;
  step: PlannedStep | null;
}

export function recordCall(item: TodayItem, call: Call, timeZone: string): ItemChange {
  const { id, channel, outcome, note, step } = call;
  return {
    title: OUTCOME_LABELS[outcome],
    detail: step ? `${step.title} el ${formatDayAndMonth(step.day)}.` : undefined,
    apply: () =>
      callDatabase((database) =>
        database.rpc('record_outcome', {
          call_id: id,
          lead_id: item.lead.id,
          channel,
          outcome,
          note,
          // A call does not do a task such as "send the prices".
          task_id: item.kind === 'task' ? undefined : item.task?.id,
          next_step: step && {
            kind: step.kind,
            title: step.title,
            due_at: endOfDay(step.day, timeZone),
          },
        }),
      ),
    undo: () => callDatabase((database) => database.rpc('undo_outcome', { call_id: id })),
  };
}

export function completeTask(id: string): ItemChange {
  return {
    title: 'Tarea hecha',
    apply: () => updateTask(id, { completed_at: new Date().toISOString() }),
    undo: () => updateTask(id, { completed_at: null }),
  };
}

export function putAwayReply(mail_id: string): ItemChange {
  const handle = (handled: boolean): Promise<unknown> =>
    callDatabase((database) => database.rpc('handle_reply', { mail_id, handled }));
  return { title: 'Respuesta atendida', apply: () => handle(true), undo: () => handle(false) };
}

interface Postponement {
  day: string;
  timeZone: string;
  /** For the task that an untouched lead gets. */
  newTask: { id: string; assignee_id: string };
}

export function postpone(item: TodayItem, { day, timeZone, newTask }: Postponement): ItemChange {
  const { task, lead, permission } = item;
  const title = `Para el ${formatDayAndMonth(day)}`;
  const due_at = endOfDay(day, timeZone);
  if (task) {
    return {
      title,
      apply: () => updateTask(task.id, { due_at }),
      undo: () => updateTask(task.id, { due_at: task.due_at }),
    };
  }

  const kind = permission.verdict === 'no_phone' ? 'task' : 'call';
  const row = { ...newTask, lead_id: lead.id, title: 'Primer contacto', kind, due_at } as const;
  return {
    title,
    apply: () =>
      callDatabase((database) => database.from('tasks').upsert(row, { ignoreDuplicates: true })),
    undo: () => callDatabase((database) => database.from('tasks').delete().eq('id', row.id)),
  };
}

/** A note typed for a call that gets no outcome is kept among the lead's notes. */
export function withNote(
  change: ItemChange,
  note: { id: string; lead_id: string; body: string },
): ItemChange {
  if (note.body === '') return change;
  return {
    ...change,
    detail: 'Nota guardada.',
    async apply() {
      await callDatabase((database) =>
        database.from('lead_notes').upsert(note, { ignoreDuplicates: true }),
      );
      await change.apply();
    },
    async undo() {
      await change.undo();
      await callDatabase((database) => database.from('lead_notes').delete().eq('id', note.id));
    },
  };
}
