import type { Workflow } from '@leadflow/contracts/workflows';
import { Button, foldText, LinkButton, Row } from '@leadflow/shared-ui';
import { EmptyState, Field, QueryState, SearchInput, Select } from '@leadflow/shared-ui/app';
import { SearchX, Workflow as WorkflowIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';

import { WORKFLOWS_PATH } from '../paths';
import { INDUSTRY_LABELS, STATUS_LABELS, toOptions } from '../vocabulary/labels';
import { StyledCardGrid } from './card-grid';
import { useWorkflows } from './use-workflows';
import { WorkflowCard } from './workflow-card';

const SELECT_FILTERS = [
  {
    key: 'status',
    label: 'Estado',
    options: toOptions({ '': 'Todos los estados', ...STATUS_LABELS }),
  },
  {
    key: 'industry',
    label: 'Industria',
    options: toOptions({ '': 'Todas las industrias', ...INDUSTRY_LABELS }),
  },
] as const;

function matches(workflow: Workflow, filters: URLSearchParams): boolean {
  const text = foldText(`${workflow.name} ${workflow.description}`);
  return (
    text.includes(foldText(filters.get('q') ?? '')) &&
    SELECT_FILTERS.every(({ key }) => !filters.has(key) || filters.get(key) === workflow[key])
  );
}

function FilteredWorkflows({ workflows }: { workflows: Workflow[] }): ReactElement {
  const [filters, setFilters] = useSearchParams();
  const shown = workflows.filter((workflow) => matches(workflow, filters));

  function setFilter(key: string, value: string): void {
    const next = new URLSearchParams(filters);
    if (value) next.set(key, value);
    else next.delete(key);
    setFilters(next, { replace: true });
  }

  return (
    <>
      <Row>
        <SearchInput
          label="Buscar workflows"
          placeholder="Buscar workflows"
          value={filters.get('q') ?? ''}
          onChange={(text) => setFilter('q', text)}
        />
        {SELECT_FILTERS.map(({ key, label, options }) => (
          <Field key={key} label={label} hideLabel>
            <Select
              options={options}
              value={filters.get(key) ?? ''}
              onChange={({ target }) => setFilter(key, target.value)}
            />
          </Field>
        ))}
      </Row>
      {shown.length > 0 ? (
        <StyledCardGrid aria-label="Workflows">
          {shown.map((workflow) => (
            <WorkflowCard key={workflow.id} workflow={workflow} />
          ))}
        </StyledCardGrid>
      ) : (
        <EmptyState
          icon={SearchX}
          title="Ningún workflow coincide"
          action={<Button onClick={() => setFilters({})}>Quitar filtros</Button>}
        />
      )}
    </>
  );
}

export function WorkflowList(): ReactElement {
  return (
    <QueryState
      query={useWorkflows()}
      errorTitle="No se pudieron cargar los workflows"
      empty={
        <EmptyState
          icon={WorkflowIcon}
          title="Todavía no tienes workflows"
          description="Un workflow escribe, reparte, crea tareas y actualiza tu CRM cuando pasa algo con un lead. Lo más rápido es partir de un template."
          action={<LinkButton to={`${WORKFLOWS_PATH}?tab=templates`}>Ver templates</LinkButton>}
        />
      }
    >
      {(workflows) => <FilteredWorkflows workflows={workflows} />}
    </QueryState>
  );
}
