import { randomUUID } from 'node:crypto';

import type { ActionOf, TouchTaskAction } from '@leadflow/contracts/workflows';

import type { StepResult } from '../../deliveries/asking-run';
import type { NewTask } from '../../leads/insert-tasks';
import { type Lead, leadName } from '../../leads/store/read-leads';
import type { Batch } from '../batch/batch';
import { fillTeamTemplate, fillTemplate } from '../batch/shared-reads';

const TOUCH_TITLES = { call: 'Llamar a', whatsapp: 'Escribir por WhatsApp a' };

function addTask(
  { effects, workflow, now }: Batch,
  lead: Lead,
  task: Pick<NewTask, 'id' | 'title' | 'kind' | 'preparedText' | 'dueInDays'>,
): StepResult {
  const { authorId } = workflow;
  effects.tasks.push({ ...task, leadId: lead.id, ownerId: lead.owner_id, authorId, now });
  return { status: 'completed', detail: `Tarea: ${task.title}` };
}

export async function createTask(
  batch: Batch,
  lead: Lead,
  { parameters }: ActionOf<'create_task'>,
): Promise<StepResult> {
  const title = await fillTeamTemplate(batch, lead, parameters.title);
  return addTask(batch, lead, { title, dueInDays: parameters.due_in_days });
}

/** A person makes the call or sends the message. Nothing is sent from here. */
export async function createTouchTask(
  batch: Batch,
  lead: Lead,
  { type, parameters }: TouchTaskAction,
): Promise<StepResult & { taskId?: string }> {
  if (!lead.phone) return { status: 'skipped', detail: 'No tiene teléfono.' };

  const taskId = randomUUID();
  const result = addTask(batch, lead, {
    id: taskId,
    title: `${TOUCH_TITLES[type]} ${leadName(lead)}`,
    kind: type,
    preparedText: await fillTemplate(batch, lead, parameters.text),
    dueInDays: parameters.due_in_days,
  });
  return { ...result, taskId };
}
