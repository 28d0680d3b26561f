import { Grid } from '@leadflow/shared-ui';
import { Field, Input } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormNumberField, type FormNumberFieldProps } from '../form-number-field';
import { requiredText } from '../required-text';
import { type Plan, useSavePlan } from './catalogue-requests';

export interface PlanDialogProps {
  plan: Plan;
  onClose: () => void;
}

const LIMIT = { min: 1, max: 10_000_000, whenEmpty: 'Vacío: sin límite.' };
const PRICE = { min: 0.01, max: 1_000_000, allowsCents: true, whenEmpty: 'Vacío: no se vende.' };

const NUMBER_FIELDS: Omit<FormNumberFieldProps<Plan>, 'control'>[] = [
  { name: 'monthly_credits', label: 'Créditos al mes', ...LIMIT, min: 0 },
  { name: 'max_users', label: 'Usuarios', ...LIMIT },
  { name: 'max_active_searches', label: 'Búsquedas activas', ...LIMIT },
];

const PRICE_FIELDS: typeof NUMBER_FIELDS = [
  { name: 'monthly_price', label: 'Precio mensual (€)', ...PRICE },
  { name: 'annual_price', label: 'Precio anual, por mes (€)', ...PRICE },
];

/** When the plans that are not sold grant their credits. */
const FREE_PLANS: Record<string, string> = {
  prueba: 'Sus créditos se conceden una sola vez, además de los de bienvenida.',
  gratuito: 'Sus créditos se conceden en cada mes natural.',
};

export function PlanDialog({ plan, onClose }: PlanDialogProps): ReactElement {
  const save = useSavePlan(plan);
  const { control, register, handleSubmit, formState } = useForm({ defaultValues: plan });
  const freeCredits = FREE_PLANS[plan.id];
  const hasPrices = !freeCredits || (plan.monthly_price ?? plan.annual_price) !== null;
  const fields = hasPrices ? [...NUMBER_FIELDS, ...PRICE_FIELDS] : NUMBER_FIELDS;

  return (
    <FormDialog
      title={`Editar el Plan ${plan.name}`}
      description={`Los límites cambian de inmediato para todas las empresas que lo tienen. ${freeCredits ?? ''}`}
      submitLabel="Guardar plan"
      isSaving={save.isPending}
      onSubmit={handleSubmit((values) => save.mutate(values, { onSuccess: onClose }))}
      onClose={onClose}
    >
      <Grid min={180}>
        <Field label="Nombre" error={formState.errors.name?.message}>
          <Input maxLength={60} {...register('name', requiredText('Escribe el nombre.'))} />
        </Field>
        {fields.map((field) => (
          <FormNumberField key={field.name} control={control} {...field} />
        ))}
      </Grid>
    </FormDialog>
  );
}
