import {
  WORKFLOW_INDUSTRIES,
  type WorkflowInput,
  type WorkflowTemplate,
} from '@leadflow/contracts/workflows';
import { EmptyState, Page, PageHeader, QueryState } from '@leadflow/shared-ui/app';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';

import { useTemplates } from '../templates/use-templates';
import { createTrigger } from '../vocabulary/triggers';
import { useWorkflows } from '../workflows/use-workflows';
import { BACK_TO_WORKFLOWS, Builder } from './builder';

const BLANK_WORKFLOW: WorkflowInput = {
  name: '',
  description: '',
  industry: 'general',
  triggers: [createTrigger('lead_created', 'first')],
  conditions: [],
  actions: [],
};

function startFrom(template: WorkflowTemplate | undefined): WorkflowInput {
  if (!template) return BLANK_WORKFLOW;
  const industry = WORKFLOW_INDUSTRIES.find((candidate) => candidate === template.category);
  return { ...template, industry: industry ?? 'general' };
}

export function NewWorkflowPage(): ReactElement {
  const templateId = useSearchParams()[0].get('template');
  return (
    <Page>
      <QueryState query={useTemplates()}>
        {(templates) => (
          <Builder initial={startFrom(templates.find(({ id }) => id === templateId))} />
        )}
      </QueryState>
    </Page>
  );
}

export function ExistingWorkflowPage(): ReactElement {
  const { workflowId } = useParams();
  return (
    <Page>
      <QueryState query={useWorkflows()} errorTitle="No se pudo cargar el workflow">
        {(workflows) => {
          const workflow = workflows.find(({ id }) => id === workflowId);
          return workflow ? (
            <Builder key={workflow.id} initial={workflow} stored={workflow} />
          ) : (
            <>
              <PageHeader title="Workflow no encontrado" back={BACK_TO_WORKFLOWS} />
              <EmptyState
                icon={SearchX}
                title="Este workflow no existe"
                description="Puede que alguien de tu equipo lo haya eliminado."
              />
            </>
          );
        }}
      </QueryState>
    </Page>
  );
}
