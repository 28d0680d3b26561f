import { z } from 'zod';

import { crmProviderSchema } from '../connections/integrations';
import { FIELD_CATALOGUE, MAX_TAG_LENGTH } from '../fields/catalogue';
import { LEAD_STAGES } from '../leads/stages';
import { workflowConditionSchema } from './conditions';
import { findUnknownVariables, isCustomVariable } from './variables';

const WORKFLOW_STATUSES = ['active', 'paused', 'draft'] as const;
export const WORKFLOW_INDUSTRIES = [
  'saas',
  'ecommerce',
  'fintech',
  'healthcare',
  'general',
] as const;
const TEMPLATE_CATEGORIES = ['saas', 'reactivacion', 'enterprise', 'ecommerce', 'scoring'] as const;

export const MAXIMUM_TRIGGERS = 10;
export const MAXIMUM_CONDITIONS = 20;
export const MAXIMUM_ACTIONS = 30;
const MAXIMUM_DELAY_MINUTES = 365 * 24 * 60;

export type WorkflowStatus = (typeof WORKFLOW_STATUSES)[number];
export type WorkflowIndustry = (typeof WORKFLOW_INDUSTRIES)[number];
export type TemplateCategory = (typeof TEMPLATE_CATEGORIES)[number];

const stageSchema = z.enum(LEAD_STAGES);
const noParameters = z.object({}).default({});
const identity = { id: z.string().min(1).max(64), name: z.string().max(120).default('') };

function requiredText(missing: string, maximum: number): z.ZodString {
  return z
    .string(missing)
    .trim()
    .min(1, missing)
    .max(maximum, `Usa como máximo ${maximum} caracteres`);
}

function withVariables(schema: z.ZodString): z.ZodString {
  return schema.superRefine((text, context) => {
    // Only the builder knows which custom fields the company has.
    const unknown = findUnknownVariables(text, FIELD_CATALOGUE).find(
      (name) => !isCustomVariable(name),
    );
    if (unknown !== undefined) {
      context.addIssue({ code: 'custom', message: `La variable {{${unknown}}} no existe` });
    }
  });
}

function templateText(missing: string, maximum: number): z.ZodString {
  return withVariables(requiredText(missing, maximum));
}

function optionalTemplateText(maximum: number): z.ZodDefault<z.ZodString> {
  const text = z.string().trim().max(maximum, `Usa como máximo ${maximum} caracteres`);
  return withVariables(text).default('');
}

/** The time is on the company's clock. `weekday` runs from 1 (Monday) to 7. */
export const scheduleSchema = z.object({
  frequency: z.enum(['daily', 'weekly', 'monthly']),
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Indica una hora válida'),
  weekday: z.int().min(1).max(7).default(1),
  day: z
    .int('Elige un día entre 1 y 28')
    .min(1, 'Elige un día entre 1 y 28')
    .max(28, 'Elige un día entre 1 y 28')
    .default(1),
});

const trigger = z.object({ ...identity, enabled: z.boolean().default(true) });

export const workflowTriggerSchema = z.discriminatedUnion('type', [
  trigger.extend({ type: z.literal('lead_created'), parameters: noParameters }),
  trigger.extend({ type: z.literal('search_completed'), parameters: noParameters }),
  trigger.extend({
    type: z.literal('stage_changed'),
    parameters: z.object({ stage: stageSchema.nullable().default(null) }).prefault({}),
  }),
  trigger.extend({
    type: z.literal('score_changed'),
    parameters: z.object({ direction: z.enum(['any', 'up', 'down']).default('any') }).prefault({}),
  }),
  trigger.extend({ type: z.literal('reply_received'), parameters: noParameters }),
  trigger.extend({ type: z.literal('form_submitted'), parameters: noParameters }),
  trigger.extend({ type: z.literal('form_confirmed'), parameters: noParameters }),
  trigger.extend({ type: z.literal('schedule'), parameters: scheduleSchema }),
  trigger.extend({ type: z.literal('manual'), parameters: noParameters }),
]);

const action = z.object({
  ...identity,
  /** Minutes to wait before the step. A `wait` step does nothing else. */
  delay_minutes: z
    .int('La espera debe ser un número entero de minutos')
    .min(0, 'La espera no puede ser negativa')
    .max(MAXIMUM_DELAY_MINUTES, 'La espera no puede superar un año')
    .default(0),
});

const dueInDays = z
  .int('Indica un número entero de días')
  .min(0, 'El plazo no puede ser negativo')
  .max(365, 'El plazo no puede superar un año');

const touchTask = z.object({
  due_in_days: dueInDays.default(0),
  /** Holds the run at this step until the task is completed or deleted. */
  wait_until_done: z.boolean().default(false),
});

export const workflowActionSchema = z.discriminatedUnion('type', [
  action.extend({
    type: z.literal('send_email'),
    parameters: z.object({
      /** Blank in a follow-up that keeps the subject of its thread. */
      subject: optionalTemplateText(200),
      body: templateText('Escribe el mensaje', 10_000),
    }),
  }),
  action.extend({
    type: z.literal('call'),
    parameters: touchTask.extend({ text: optionalTemplateText(2000) }).prefault({}),
  }),
  action.extend({
    type: z.literal('whatsapp'),
    parameters: touchTask.extend({ text: templateText('Escribe el mensaje', 2000) }),
  }),
  action.extend({ type: z.literal('wait'), parameters: noParameters }),
  action.extend({
    type: z.literal('create_task'),
    parameters: z.object({
      title: templateText('Escribe el título de la tarea', 200),
      due_in_days: dueInDays.default(1),
    }),
  }),
  action.extend({
    type: z.literal('add_tag'),
    parameters: z.object({ tag: requiredText('Escribe la etiqueta', MAX_TAG_LENGTH) }),
  }),
  action.extend({
    type: z.literal('assign_owner'),
    /** Leads are dealt in turn among these members, or among the whole team if there are none. */
    parameters: z.object({ user_ids: z.array(z.guid()).max(100).default([]) }).prefault({}),
  }),
  action.extend({ type: z.literal('change_stage'), parameters: z.object({ stage: stageSchema }) }),
  action.extend({
    type: z.literal('notify'),
    parameters: z.object({
      recipient: z.enum(['lead_owner', 'workflow_author', 'team']).default('lead_owner'),
      message: templateText('Escribe el aviso', 500),
    }),
  }),
  action.extend({
    type: z.literal('call_webhook'),
    /** Null stands for the company's first webhook, so that a template runs unchanged. */
    parameters: z.object({ integration_id: z.guid().nullable().default(null) }).prefault({}),
  }),
  action.extend({
    type: z.literal('send_to_crm'),
    /** Null stands for the company's first CRM. */
    parameters: z.object({ provider: crmProviderSchema.nullable().default(null) }).prefault({}),
  }),
]);

function requireFirstSubject(actions: WorkflowAction[], context: z.RefinementCtx): void {
  const place = actions.findIndex(({ type }) => type === 'send_email');
  const first = actions[place];
  if (first?.type === 'send_email' && !first.parameters.subject) {
    const path = [place, 'parameters', 'subject'];
    context.addIssue({ code: 'custom', path, message: 'Escribe el asunto' });
  }
}

export const workflowDefinitionSchema = z.object({
  triggers: z.array(workflowTriggerSchema).max(MAXIMUM_TRIGGERS).default([]),
  conditions: z.array(workflowConditionSchema).max(MAXIMUM_CONDITIONS).default([]),
  actions: z
    .array(workflowActionSchema)
    .max(MAXIMUM_ACTIONS, `Un workflow admite hasta ${MAXIMUM_ACTIONS} pasos`)
    .superRefine(requireFirstSubject)
    .default([]),
});

/** What a person edits in the builder. */
export const workflowInputSchema = workflowDefinitionSchema.extend({
  name: requiredText('El nombre del workflow es requerido', 120),
  description: z.string().trim().max(500, 'Usa como máximo 500 caracteres').default(''),
  industry: z.enum(WORKFLOW_INDUSTRIES).default('general'),
});

export type Schedule = z.infer<typeof scheduleSchema>;
export type WorkflowTrigger = z.infer<typeof workflowTriggerSchema>;
export type WorkflowAction = z.infer<typeof workflowActionSchema>;
export type WorkflowDefinition = z.infer<typeof workflowDefinitionSchema>;
export type WorkflowInput = z.infer<typeof workflowInputSchema>;
export type TriggerType = WorkflowTrigger['type'];
export type ActionType = WorkflowAction['type'];
export type ActionOf<Type extends ActionType> = Extract<WorkflowAction, { type: Type }>;
export type TouchTaskAction = ActionOf<'call' | 'whatsapp'>;

export interface WorkflowStats {
  total_executions: number;
  /** Those that completed, failed, bounced or got a reply. */
  finished_executions: number;
  /** Runs that got a reply, or did their work and did not bounce, over the finished ones. */
  success_rate: number;
  /** Leads now won, as a percentage of those that entered, deleted ones included. */
  avg_conversion_rate: number;
  leads_processed: number;
  last_execution: string | null;
}

export interface Workflow extends WorkflowInput {
  id: string;
  company_id: string;
  user_id: string | null;
  status: WorkflowStatus;
  ai_optimized: boolean;
  /** Goes up with each edit. A run keeps the steps of the version that it started with. */
  version: number;
  stats: WorkflowStats;
  created_at: string;
  updated_at: string;
}

export interface WorkflowTemplate extends WorkflowDefinition {
  id: string;
  name: string;
  description: string;
  category: TemplateCategory;
  tags: string[];
  is_featured: boolean;
}
