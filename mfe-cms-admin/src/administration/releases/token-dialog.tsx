import { remoteNameSchema } from '@leadflow/contracts/remotes/declaration';
import { Field, Input } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { SecretDialog } from './secret-dialog';
import { type TokenRequest, useCreateToken } from './token-requests';

export interface TokenDialogProps {
  onClose: () => void;
}

function checkName(name: string): string | undefined {
  if (remoteNameSchema.safeParse(name).success) return undefined;
  return 'Escribe «mfe-» y después minúsculas, cifras o guiones, hasta 40 caracteres.';
}

export function TokenDialog({ onClose }: TokenDialogProps): ReactElement {
  const create = useCreateToken();
  const { register, handleSubmit, formState } = useForm<TokenRequest>({
    defaultValues: { remote: '', label: '' },
  });

  if (create.data) {
    return (
      <SecretDialog
        title={`Token de ${create.variables.remote}`}
        description="Cópialo ahora: no se vuelve a mostrar. El equipo lo pone en LEADFLOW_REMOTE_TOKEN."
        secret={create.data.token}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title="Crear un token"
      description="Quien lo tenga podrá publicar código que se ejecuta con la sesión de cada usuario. Dáselo solo a un equipo de confianza."
      submitLabel="Crear token"
      isSaving={create.isPending}
      onSubmit={handleSubmit((values) => create.mutate(values))}
      onClose={onClose}
    >
      <Field
        label="Módulo"
        hint="Puede ser uno que aún no se ha publicado."
        error={formState.errors.remote?.message}
      >
        <Input placeholder="mfe-informes" {...register('remote', { validate: checkName })} />
      </Field>
      <Field label="Para qué es" optional>
        <Input placeholder="Integración continua" maxLength={60} {...register('label')} />
      </Field>
    </FormDialog>
  );
}
