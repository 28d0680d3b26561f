import { COUNTRY_CURRENCIES } from '@leadflow/contracts/fields/currencies';
import {
  CUSTOM_KINDS,
  type CustomKind,
  kindsLike,
  type ListedCustomField,
  MAX_CUSTOM_LABEL_LENGTH,
} from '@leadflow/contracts/fields/custom';
import { useAccount } from '@leadflow/shared-auth';
import { ChipInput, Field, Input, Select } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';

import { type FieldValues, useSaveField } from './field-requests';
import { CURRENCY_OPTIONS, kindOptions } from './options';

export interface FieldDialogProps {
  /** Null for a new one. */
  field: ListedCustomField | null;
  onClose: () => void;
}

export function FieldDialog({ field, onClose }: FieldDialogProps): ReactElement {
  const { company } = useAccount();
  const save = useSaveField(field?.key);
  const [isChecked, setChecked] = useState(false);
  const [values, setValues] = useState<FieldValues>({
    label: field?.label ?? '',
    kind: field?.kind ?? 'text',
    currency: field ? field.currency : (COUNTRY_CURRENCIES[company.country ?? ''] ?? null),
    options: field?.own_options ?? [],
  });
  const change = (changes: Partial<FieldValues>): void => setValues({ ...values, ...changes });
  const isNameless = values.label.trim() === '';

  function submit(): void {
    setChecked(true);
    if (!isNameless) save.mutate(values, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={field ? `Editar «${field.label}»` : 'Nuevo campo'}
      onClose={onClose}
      submitLabel={field ? 'Guardar cambios' : 'Crear campo'}
      isSaving={save.isPending}
      onSubmit={submit}
    >
      <Field
        label="Nombre"
        error={isChecked && isNameless ? 'Escribe el nombre del campo.' : undefined}
      >
        <Input
          data-autofocus
          autoComplete="off"
          maxLength={MAX_CUSTOM_LABEL_LENGTH}
          value={values.label}
          onChange={({ target }) => change({ label: target.value })}
        />
      </Field>
      <Field
        label="Tipo"
        hint={field ? 'Solo puede pasar a un tipo que conserve sus valores.' : undefined}
      >
        <Select
          options={kindOptions(field ? kindsLike(field.kind) : CUSTOM_KINDS)}
          value={values.kind}
          onChange={({ target }) => change({ kind: target.value as CustomKind })}
        />
      </Field>
      {values.kind === 'money' && (
        <Field label="Moneda" hint={field ? 'Cambiarla no convierte los importes.' : undefined}>
          <Select
            options={CURRENCY_OPTIONS}
            value={values.currency ?? ''}
            onChange={({ target }) => change({ currency: target.value || null })}
          />
        </Field>
      )}
      {values.kind === 'choice' && (
        <Field label="Opciones" hint="También se ofrecen los valores que ya tienen tus leads.">
          <ChipInput
            placeholder="Escribe y pulsa Intro"
            maxLength={MAX_CUSTOM_LABEL_LENGTH}
            values={values.options}
            onChange={(options) => change({ options })}
          />
        </Field>
      )}
    </FormDialog>
  );
}
