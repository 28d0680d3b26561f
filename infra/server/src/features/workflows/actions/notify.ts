import type { ActionOf } from '@leadflow/contracts/workflows';

import type { StepResult } from '../../deliveries/asking-run';
import type { Lead } from '../../leads/store/read-leads';
import type { Batch } from '../batch/batch';
import { fillTeamTemplate, readTeam } from '../batch/shared-reads';

export async function notify(
  batch: Batch,
  lead: Lead,
  { parameters }: ActionOf<'notify'>,
): Promise<StepResult> {
  const { workflow, effects } = batch;
  const team = await readTeam(batch);
  const owner = team.find(({ id }) => id === lead.owner_id);
  const userId = (parameters.recipient === 'lead_owner' && owner?.id) || workflow.authorId;
  const recipients = team.filter(({ id }) => parameters.recipient === 'team' || id === userId);
  if (recipients.length === 0) {
    return { status: 'skipped', detail: 'La persona a la que avisar ya no está en el equipo.' };
  }

  const title = lead.is_sample ? `${workflow.name} (ejemplo)` : workflow.name;
  const message = await fillTeamTemplate(batch, lead, parameters.message);
  const link = `/dashboard/leads?lead=${lead.id}`;
  for (const { id } of recipients) effects.notices.push({ user_id: id, title, message, link });
  return { status: 'completed', detail: `Aviso: ${message}` };
}
