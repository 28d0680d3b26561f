import { Checkbox, Field, Input } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormNumberField } from '../form-number-field';
import { requiredText } from '../required-text';
import { type PackDraft, useSavePack } from './catalogue-requests';

export interface PackDialogProps {
  pack: PackDraft;
  onClose: () => void;
}

export function PackDialog({ pack, onClose }: PackDialogProps): ReactElement {
  const save = useSavePack(pack);
  const { control, register, handleSubmit, formState } = useForm({ defaultValues: pack });

  return (
    <FormDialog
      title={pack.id ? 'Editar paquete' : 'Nuevo paquete'}
      submitLabel="Guardar paquete"
      isSaving={save.isPending}
      onSubmit={handleSubmit((values) => save.mutate(values, { onSuccess: onClose }))}
      onClose={onClose}
    >
      <Field label="Nombre" error={formState.errors.name?.message}>
        <Input maxLength={60} {...register('name', requiredText('Escribe el nombre.'))} />
      </Field>
      <FormNumberField control={control} name="credits" label="Créditos" min={1} max={10_000_000} />
      <FormNumberField
        control={control}
        name="price"
        label="Precio (€)"
        min={0.01}
        max={1_000_000}
        allowsCents
      />
      <Checkbox label="A la venta" {...register('active')} />
    </FormDialog>
  );
}
