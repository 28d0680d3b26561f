import { ApiError } from '@leadflow/shared-auth';
import { Field, Input } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormNumberField } from '../form-number-field';
import { requiredText } from '../required-text';
import { type Company, type CreditGrant, useGrantCredits } from './company-requests';

export interface GrantCreditsDialogProps {
  company: Company;
  onClose: () => void;
}

/** `crypto.randomUUID` is missing on a site served over plain HTTP. */
function createRequestId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function GrantCreditsDialog({ company, onClose }: GrantCreditsDialogProps): ReactElement {
  const grant = useGrantCredits();
  // The id lasts as long as the dialog, so submitting again after a lost reply grants once.
  const { control, register, handleSubmit, formState, setValue } = useForm<CreditGrant>({
    defaultValues: { company: company.id, amount: null, reason: '', request_id: createRequestId() },
  });

  // Once told that the earlier grant arrived, the administrator may send this one as another.
  function onError(error: Error): void {
    if (error instanceof ApiError && error.status === 409) {
      setValue('request_id', createRequestId());
    }
  }

  return (
    <FormDialog
      title="Conceder créditos"
      description={`Se suman al saldo de ${company.name}.`}
      submitLabel="Conceder"
      isSaving={grant.isPending}
      onSubmit={handleSubmit((values) => grant.mutate(values, { onSuccess: onClose, onError }))}
      onClose={onClose}
    >
      <FormNumberField control={control} name="amount" label="Créditos" min={1} max={1_000_000} />
      <Field
        label="Motivo"
        hint="La empresa lo verá en sus movimientos."
        error={formState.errors.reason?.message}
      >
        <Input maxLength={200} {...register('reason', requiredText('Escribe el motivo.'))} />
      </Field>
    </FormDialog>
  );
}
