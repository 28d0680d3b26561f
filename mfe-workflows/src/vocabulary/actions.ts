import {
  type Integration,
  isCrmProvider,
  PROVIDER_NAMES,
} from '@leadflow/contracts/connections/integrations';
import { LEAD_STAGE_LABELS } from '@leadflow/contracts/leads/stages';
import type { ActionOf, ActionType, WorkflowAction } from '@leadflow/contracts/workflows';
import { outlineTemplate } from '@leadflow/contracts/workflows/variables';
import { formatList, type Tone } from '@leadflow/shared-ui';
import {
  Bell,
  CloudUpload,
  Flag,
  Hourglass,
  ListTodo,
  type LucideIcon,
  Mail,
  MessageCircle,
  Phone,
  Tag,
  UserPlus,
  Webhook,
} from 'lucide-react';

import type { Resources } from '../workflows/use-resources';
import { formatDelay } from './labels';
import { findMailGaps } from './mail-gaps';

interface ActionKind<Type extends ActionType> {
  label: string;
  icon: LucideIcon;
  /** Steps that reach outside share one colour, and steps on the lead another. */
  tone: Tone;
  parameters: ActionOf<Type>['parameters'];
}

export const ACTION_KINDS: { [Type in ActionType]: ActionKind<Type> } = {
  send_email: {
    label: 'Enviar un correo',
    icon: Mail,
    tone: 'info',
    parameters: { subject: '', body: '' },
  },
  call: {
    label: 'Llamar por teléfono',
    icon: Phone,
    tone: 'info',
    parameters: { text: '', due_in_days: 0, wait_until_done: true },
  },
  whatsapp: {
    label: 'Escribir por WhatsApp',
    icon: MessageCircle,
    tone: 'info',
    parameters: { text: '', due_in_days: 0, wait_until_done: true },
  },
  wait: { label: 'Esperar', icon: Hourglass, tone: 'neutral', parameters: {} },
  create_task: {
    label: 'Crear una tarea',
    icon: ListTodo,
    tone: 'success',
    parameters: { title: '', due_in_days: 1 },
  },
  add_tag: { label: 'Añadir una etiqueta', icon: Tag, tone: 'success', parameters: { tag: '' } },
  assign_owner: {
    label: 'Asignar responsable',
    icon: UserPlus,
    tone: 'success',
    parameters: { user_ids: [] },
  },
  change_stage: {
    label: 'Cambiar la etapa',
    icon: Flag,
    tone: 'success',
    parameters: { stage: 'contactado' },
  },
  notify: {
    label: 'Avisar',
    icon: Bell,
    tone: 'success',
    parameters: { recipient: 'lead_owner', message: '' },
  },
  send_to_crm: {
    label: 'Enviar al CRM',
    icon: CloudUpload,
    tone: 'info',
    parameters: { provider: null },
  },
  call_webhook: {
    label: 'Llamar a un webhook',
    icon: Webhook,
    tone: 'info',
    parameters: { integration_id: null },
  },
};

export const RECIPIENT_LABELS = {
  lead_owner: 'Al responsable del lead',
  workflow_author: 'A quien creó el workflow',
  team: 'A todo el equipo',
} as const;

export function createAction(type: ActionType, id: string): WorkflowAction {
  const { label, parameters } = ACTION_KINDS[type];
  return {
    id,
    type,
    name: label,
    parameters,
    delay_minutes: type === 'wait' ? 1440 : 0,
  } as WorkflowAction;
}

export function actionTitle(action: WorkflowAction): string {
  const { label } = ACTION_KINDS[action.type];
  return action.type === 'wait' ? `${label} ${formatDelay(action.delay_minutes)}` : label;
}

/** The integration that a step would use. Null for a step that needs none. */
function findIntegration(
  action: WorkflowAction,
  integrations: Integration[],
): Integration | undefined | null {
  switch (action.type) {
    case 'send_to_crm': {
      const wanted = action.parameters.provider;
      return integrations.find(({ provider }) =>
        wanted ? provider === wanted : isCrmProvider(provider),
      );
    }
    case 'call_webhook': {
      const wanted = action.parameters.integration_id;
      return integrations.find(({ id, provider }) =>
        wanted ? id === wanted : provider === 'webhook',
      );
    }
    default:
      return null;
  }
}

/** What has to be done in Integraciones before the step can do its work. */
export function findGap(action: WorkflowAction, { integrations }: Resources): string | null {
  if (action.type === 'send_email') return (integrations && findMailGaps(integrations)[0]) ?? null;
  const integration = integrations ? findIntegration(action, integrations) : null;
  if (integration === null) return null;
  if (integration) {
    return integration.status === 'revoked' ? `${integration.name} está detenido` : null;
  }
  if (action.type !== 'send_to_crm') return 'Falta el webhook';

  const { provider } = action.parameters;
  return `Falta conectar ${provider ? PROVIDER_NAMES[provider] : 'un CRM'}`;
}

export function findGaps(actions: WorkflowAction[], resources: Resources): string[] {
  const { integrations } = resources;
  const gaps = actions.flatMap((action) =>
    action.type === 'send_email' && integrations
      ? findMailGaps(integrations)
      : (findGap(action, resources) ?? []),
  );
  return [...new Set(gaps)];
}

export function describeAction(
  action: WorkflowAction,
  { members, integrations = [] }: Resources,
): string {
  switch (action.type) {
    case 'send_email':
      return outlineTemplate(action.parameters.subject) || 'Sin asunto propio: sigue el hilo';
    case 'create_task':
      return outlineTemplate(action.parameters.title);
    case 'call':
    case 'whatsapp':
      return action.parameters.wait_until_done
        ? 'Crea una tarea y espera a que se complete'
        : 'Crea una tarea y sigue';
    case 'add_tag':
      return action.parameters.tag;
    case 'change_stage':
      return `A ${LEAD_STAGE_LABELS[action.parameters.stage]}`;
    case 'notify':
      return RECIPIENT_LABELS[action.parameters.recipient];
    case 'assign_owner': {
      const chosen = members.filter(({ value }) => action.parameters.user_ids.includes(value));
      const names = formatList(chosen.map(({ label }) => label));
      return chosen.length === 1 ? `A ${names}` : `Por turnos entre ${names || 'todo el equipo'}`;
    }
    default:
      return findIntegration(action, integrations)?.name ?? '';
  }
}
