import type { ActionOf, WorkflowAction } from '@leadflow/contracts/workflows';

import type { StepResult } from '../../deliveries/asking-run';
import type { Lead } from '../../leads/store/read-leads';
import type { Batch } from '../batch/batch';
import { addTag, assignOwner, changeStage } from './change-lead';
import { createTask, createTouchTask } from './create-task';
import { notify } from './notify';

/** Steps that leave the database. Each becomes a delivery with a job of its own. */
export type OutsideAction = ActionOf<'send_email' | 'call_webhook' | 'send_to_crm'>;

export function isOutsideAction(action: WorkflowAction): action is OutsideAction {
  return ['send_email', 'call_webhook', 'send_to_crm'].includes(action.type);
}

/** Adds what the step does for one lead to the batch's effects. `chain` is that of its run. */
export async function performAction(
  batch: Batch,
  lead: Lead,
  action: Exclude<WorkflowAction, OutsideAction>,
  chain: string[],
): Promise<StepResult> {
  switch (action.type) {
    case 'wait':
      return { status: 'completed', detail: '' };
    case 'create_task':
      return createTask(batch, lead, action);
    case 'call':
    case 'whatsapp':
      return createTouchTask(batch, lead, action);
    case 'add_tag':
      return addTag(batch, lead, action);
    case 'assign_owner':
      return assignOwner(batch, lead, action);
    case 'change_stage':
      return changeStage(batch, lead, action, chain);
    case 'notify':
      return notify(batch, lead, action);
  }
}
