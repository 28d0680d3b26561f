import { errorMessage } from '@leadflow/shared-auth';
import { Checkbox, Field, Input } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';

import type { ViewFields } from './view-queries';

type Naming = Pick<ViewFields, 'name' | 'is_shared'>;

export interface ViewDialogProps {
  /** Missing for a new view. */
  view?: Naming;
  /** Only its author decides who sees a view. */
  canShare: boolean;
  isSaving: boolean;
  error?: Error | null;
  onSave: (naming: Naming) => void;
  onClose: () => void;
}

export function ViewDialog({
  view,
  canShare,
  isSaving,
  error,
  onSave,
  onClose,
}: ViewDialogProps): ReactElement {
  const [name, setName] = useState(view?.name ?? '');
  const [isShared, setShared] = useState(view?.is_shared ?? false);

  return (
    <FormDialog
      size="sm"
      title={view ? 'Editar la vista' : 'Nueva vista'}
      description="Una vista recuerda los filtros, el orden y las columnas."
      onClose={onClose}
      submitLabel="Guardar vista"
      submitDisabled={name.trim() === ''}
      isSaving={isSaving}
      onSubmit={() => onSave({ name: name.trim(), is_shared: isShared })}
    >
      <Field label="Nombre de la vista" error={error ? errorMessage(error) : undefined}>
        <Input
          data-autofocus
          maxLength={60}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
      <Checkbox
        label="Compartir con el equipo"
        checked={isShared}
        disabled={!canShare}
        onChange={() => setShared(!isShared)}
      />
    </FormDialog>
  );
}
