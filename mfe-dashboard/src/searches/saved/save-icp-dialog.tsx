import { errorMessage } from '@leadflow/shared-auth';
import { Field, Input } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';
import type { SearchRequest } from '../search';
import { useSaveIcp } from './saved-icp-requests';

interface SaveIcpDialogProps {
  request: SearchRequest;
  onClose: () => void;
}

const MAX_NAME_LENGTH = 80;

export function SaveIcpDialog({ request, onClose }: SaveIcpDialogProps): ReactElement {
  const [name, setName] = useState(request.icp_description.slice(0, MAX_NAME_LENGTH));
  const save = useSaveIcp(request);

  return (
    <FormDialog
      onClose={onClose}
      size="sm"
      title="Guardar ICP"
      description="Tu equipo podrá repetirlo con un clic, o programarlo. Cada vez recibirá solo leads nuevos."
      isSaving={save.isPending}
      onSubmit={() => save.mutate(name, { onSuccess: onClose })}
    >
      <Field label="Nombre" error={save.error ? errorMessage(save.error) : undefined}>
        <Input
          data-autofocus
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
    </FormDialog>
  );
}
