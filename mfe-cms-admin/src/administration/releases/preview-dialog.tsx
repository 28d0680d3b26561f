import { formatDateTime } from '@leadflow/shared-ui';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormNumberField } from '../form-number-field';
import type { ReleaseDialogProps } from './release-dialogs';
import { useCreatePreview } from './release-requests';
import { SecretDialog } from './secret-dialog';

const MINUTES_IN_A_WEEK = 7 * 24 * 60;

export function PreviewDialog({ onClose, ...release }: ReleaseDialogProps): ReactElement {
  const create = useCreatePreview();
  const { control, handleSubmit } = useForm({ defaultValues: { ...release, minutes: 60 } });

  if (create.data) {
    const { path, expiresAt, writesNewerData } = create.data;
    const warning = writesNewerData
      ? ' La versión activa no podrá leer lo que se guarde con ella.'
      : '';
    return (
      <SecretDialog
        title="Enlace de vista previa"
        description={`Vale para el primer navegador que lo abra con sesión, hasta el ${formatDateTime(expiresAt)}.${warning}`}
        secret={location.origin + path}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title={`Vista previa de ${release.remote} ${release.version}`}
      description="Un enlace muestra esta versión en un solo navegador, con datos reales."
      submitLabel="Crear enlace"
      isSaving={create.isPending}
      onSubmit={handleSubmit((values) => create.mutate(values))}
      onClose={onClose}
    >
      <FormNumberField
        control={control}
        name="minutes"
        label="Minutos que dura"
        min={1}
        max={MINUTES_IN_A_WEEK}
      />
    </FormDialog>
  );
}
