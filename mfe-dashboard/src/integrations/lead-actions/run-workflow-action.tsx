import { useFeature } from '@leadflow/shared-auth';
import { Button, formatCount, LinkButton, toast } from '@leadflow/shared-ui';
import { EmptyState } from '@leadflow/shared-ui/app';
import { Workflow } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { ChoiceDialog, type LeadActionProps } from './choice-dialog';
import { useActiveWorkflows, useRunWorkflow } from './use-lead-actions';

function RunWorkflowDialog({
  target,
  count,
  onClose,
}: LeadActionProps & { onClose: () => void }): ReactElement {
  const { data, error, refetch } = useActiveWorkflows();
  const options = data?.map(({ id, name, description }) => ({
    value: id,
    label: name,
    description,
  }));

  return (
    <ChoiceDialog
      title={`Ejecutar un workflow con ${formatCount(count, 'lead', 'leads')}`}
      description="Entran los que cumplan sus condiciones y no estén ya dentro."
      choiceLabel="Workflow"
      confirmLabel="Ejecutar"
      choices={{ data: options, error, refetch }}
      empty={
        <EmptyState
          icon={Workflow}
          title="No hay workflows activos"
          description="Crea uno y actívalo para usarlo aquí."
          action={<LinkButton to="/dashboard/workflows">Ir a Flujos de trabajo</LinkButton>}
        />
      }
      action={useRunWorkflow(target)}
      onDone={(offered) =>
        toast.success('Workflow en marcha', {
          description: `Comprobando sus condiciones con ${formatCount(offered, 'lead', 'leads')}.`,
        })
      }
      onClose={onClose}
    />
  );
}

export function RunWorkflowAction(props: LeadActionProps): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  if (!useFeature('workflows')) return null;

  return (
    <>
      <Button size="sm" icon={Workflow} onClick={() => setIsOpen(true)}>
        Ejecutar workflow
      </Button>
      {isOpen && <RunWorkflowDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
