import { LEAD_STAGE_LABELS } from '@leadflow/contracts/leads/stages';
import { MAX_TAGS } from '@leadflow/contracts/leads/work';
import type { ActionOf } from '@leadflow/contracts/workflows';
import { typed } from '@leadflow/runtime/database/typed';

import type { StepResult } from '../../deliveries/asking-run';
import type { Lead } from '../../leads/store/read-leads';
import type { Batch, LeadChange } from '../batch/batch';
import { readTeam } from '../batch/shared-reads';

function changeOf({ effects }: Batch, lead: Lead): LeadChange {
  const change = effects.leads.get(lead.id) ?? { addedTags: [] };
  effects.leads.set(lead.id, change);
  return change;
}

export function addTag(
  batch: Batch,
  lead: Lead,
  { parameters: { tag } }: ActionOf<'add_tag'>,
): StepResult {
  if (lead.tags.some((existing) => existing.toLowerCase() === tag.toLowerCase())) {
    return { status: 'skipped', detail: `Ya tiene la etiqueta «${tag}».` };
  }
  if (lead.tags.length >= MAX_TAGS) {
    return {
      status: 'failed',
      detail: `El lead ya tiene ${MAX_TAGS} etiquetas, el máximo. Quita una y reintenta.`,
    };
  }
  lead.tags.push(tag);
  changeOf(batch, lead).addedTags.push(tag);
  return { status: 'completed', detail: `Etiqueta: ${tag}` };
}

export function changeStage(
  batch: Batch,
  lead: Lead,
  { parameters: { stage } }: ActionOf<'change_stage'>,
  chain: string[],
): StepResult {
  const label = LEAD_STAGE_LABELS[stage];
  if (lead.stage === stage) return { status: 'skipped', detail: `Ya está en la etapa ${label}.` };

  lead.stage = stage;
  Object.assign(changeOf(batch, lead), { stage, chain });
  return { status: 'completed', detail: `Etapa: ${label}` };
}

async function readLastTurn({ sql, workflow }: Batch, actionId: string): Promise<number> {
  if (!workflow.id) return -1;
  const turn = await typed(sql)
    .selectFrom('private.workflow_turns')
    .select('dealt')
    .where('workflow_id', '=', workflow.id)
    .where('action_id', '=', actionId)
    .executeTakeFirst();
  return turn?.dealt ?? -1;
}

async function takeTurn(batch: Batch, actionId: string): Promise<number> {
  const { turns } = batch.effects;
  const turn = (turns.get(actionId) ?? (await readLastTurn(batch, actionId))) + 1;
  turns.set(actionId, turn);
  return turn;
}

/** A lead whose owner is already one of the candidates keeps that owner. */
export async function assignOwner(
  batch: Batch,
  lead: Lead,
  { id, parameters: { user_ids } }: ActionOf<'assign_owner'>,
): Promise<StepResult> {
  const candidates = (await readTeam(batch)).filter(
    (member) => member.has_seat && (user_ids.length === 0 || user_ids.includes(member.id)),
  );
  const current = candidates.find((candidate) => candidate.id === lead.owner_id);
  if (current) return { status: 'skipped', detail: `Su responsable ya es ${current.name}.` };

  const owner = candidates[(await takeTurn(batch, id)) % candidates.length];
  if (!owner) {
    return { status: 'skipped', detail: 'Ninguna de las personas elegidas sigue en el equipo.' };
  }
  lead.owner_id = owner.id;
  changeOf(batch, lead).ownerId = owner.id;
  return { status: 'completed', detail: `Responsable: ${owner.name}` };
}
