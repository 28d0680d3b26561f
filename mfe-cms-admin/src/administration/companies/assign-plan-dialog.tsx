import { Field, Select } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { usePlans } from '../catalogue/catalogue-requests';
import { requiredText } from '../required-text';
import { type Company, useAssignPlan } from './company-requests';

export interface AssignPlanDialogProps {
  company: Company;
  onClose: () => void;
}

export function AssignPlanDialog({ company, onClose }: AssignPlanDialogProps): ReactElement {
  const plans = usePlans();
  const assign = useAssignPlan();
  const { register, handleSubmit, formState } = useForm({
    defaultValues: { company: company.id, plan: '' },
  });
  const options = (plans.data ?? [])
    .filter(({ id }) => id !== 'prueba' && id !== company.plan_id)
    .map(({ id, name }) => ({ value: id, label: name }));

  return (
    <FormDialog
      title="Cambiar plan"
      description={`${company.name} tiene el Plan ${company.plan_name}.`}
      submitLabel="Asignar plan"
      isSaving={assign.isPending}
      onSubmit={handleSubmit((values) => assign.mutate(values, { onSuccess: onClose }))}
      onClose={onClose}
    >
      <Field
        label="Nuevo plan"
        hint="No se cobra ni caduca. Pone fin a su suscripción, y el tiempo pagado que le quede se guarda para el próximo plan que compre."
        error={formState.errors.plan?.message ?? plans.error?.message}
      >
        <Select
          placeholder="Elige un plan"
          options={options}
          {...register('plan', requiredText('Elige un plan.'))}
        />
      </Field>
    </FormDialog>
  );
}
