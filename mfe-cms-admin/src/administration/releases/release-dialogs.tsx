import type { RemoteDetails } from '@leadflow/contracts/remotes/releases';
import { Alert, formatPercent } from '@leadflow/shared-ui';
import { Field, Textarea } from '@leadflow/shared-ui/app';
import { ConfirmDialog, FormDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormNumberField } from '../form-number-field';
import { readCompanyLines, writeCompanyLines } from './company-lines';
import { type ReleaseChoice, usePromote, useSetCanary } from './release-requests';

export interface ReleaseDialogProps extends ReleaseChoice {
  onClose: () => void;
}

export interface PromoteDialogProps extends ReleaseDialogProps {
  errorRate: number | null;
}

export function PromoteDialog({
  onClose,
  errorRate,
  ...release
}: PromoteDialogProps): ReactElement {
  const promote = usePromote();

  return (
    <ConfirmDialog
      open
      title={`¿Activar ${release.remote} ${release.version}?`}
      description="Las visitas nuevas la recibirán de inmediato, y las pestañas abiertas verán un aviso."
      confirmLabel="Activar versión"
      loading={promote.isPending}
      onConfirm={() => promote.mutate(release, { onSettled: onClose })}
      onClose={onClose}
    >
      {errorRate ? (
        <Alert tone="warning">
          Esta versión falló en el {formatPercent(errorRate, 1)} de sus cargas.
        </Alert>
      ) : null}
    </ConfirmDialog>
  );
}

export interface CanaryDialogProps extends ReleaseDialogProps {
  /** The remote's canary, whose audience is the starting point if it is this version. */
  canary: RemoteDetails['canary'];
}

export function CanaryDialog({ onClose, canary, ...release }: CanaryDialogProps): ReactElement {
  const setCanary = useSetCanary();
  const { percent = 10, companies = [] } = canary?.version === release.version ? canary : {};
  const { control, handleSubmit, register, formState } = useForm({
    defaultValues: { percent, companies: writeCompanyLines(companies) },
  });

  const submit = handleSubmit((values) =>
    setCanary.mutate(
      {
        ...release,
        percent: values.percent,
        companies: readCompanyLines(values.companies, companies),
      },
      { onSuccess: onClose },
    ),
  );
  const companiesControl = register('companies', {
    validate: (text, values) =>
      values.percent > 0 || text.trim() !== '' || 'Indica un porcentaje o alguna empresa.',
  });

  return (
    <FormDialog
      title={`Probar ${release.remote} ${release.version}`}
      description="Se retira sola si falla en tres empresas o más, y claramente más que la versión activa."
      submitLabel="Iniciar canario"
      isSaving={setCanary.isPending}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormNumberField
        control={control}
        name="percent"
        label="Porcentaje de navegadores"
        min={0}
        max={100}
      />
      <Field
        label="Empresas que siempre la reciben"
        optional
        hint="Una por línea, con su nombre completo o con su identificador, que se copia en Empresas."
        error={formState.errors.companies?.message}
      >
        <Textarea rows={3} {...companiesControl} />
      </Field>
    </FormDialog>
  );
}
