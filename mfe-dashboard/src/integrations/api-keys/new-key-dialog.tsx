import {
  API_SCOPE_LABELS,
  API_SCOPES,
  type ApiScope,
  DEFAULT_CREDIT_CAP,
  MAX_KEY_NAME_LENGTH,
} from '@leadflow/contracts/accounts/api-keys';
import { errorMessage } from '@leadflow/shared-auth';
import { Alert, Button } from '@leadflow/shared-ui';
import { Checkbox, Field, Fieldset, Input, NumberField } from '@leadflow/shared-ui/app';
import { Dialog, FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';

import { CopyButton } from '../copy-button';
import { useCreateKey } from './use-api-keys';

const SCOPE_HINTS: Record<ApiScope, string> = {
  read: 'Ver leads, empresas, notas y tareas.',
  write: 'Crearlos y cambiarlos, y meter leads en workflows.',
  search: 'Buscar leads y contactos. Gasta créditos.',
};

interface NewKeyDialogProps {
  onClose: () => void;
}

function ShownKey({ secret, onClose }: NewKeyDialogProps & { secret: string }): ReactElement {
  return (
    <Dialog
      open
      onClose={onClose}
      title="Copia tu clave"
      description="No volverá a mostrarse. Guárdala como una contraseña: si la pierdes, revócala y crea otra."
      footer={
        <>
          <Button onClick={onClose}>Cerrar</Button>
          <CopyButton text={secret} done="Clave copiada">
            Copiar
          </CopyButton>
        </>
      }
    >
      <Field label="Clave de API">
        <Input readOnly value={secret} onFocus={({ target }) => target.select()} />
      </Field>
    </Dialog>
  );
}

export function NewKeyDialog({ onClose }: NewKeyDialogProps): ReactElement {
  const [name, setName] = useState('');
  const [scopes, setScopes] = useState<ApiScope[]>(['read']);
  const [cap, setCap] = useState<number | null>(DEFAULT_CREDIT_CAP);
  const create = useCreateKey();
  const canSearch = scopes.includes('search');

  function submit(): void {
    // A blank cap is sent as no number, and the server says what it takes.
    create.mutate({ name, scopes, monthly_credit_cap: canSearch ? (cap ?? Number.NaN) : 0 });
  }

  if (create.data) return <ShownKey secret={create.data.key} onClose={onClose} />;
  return (
    <FormDialog
      onClose={onClose}
      title="Nueva clave de API"
      submitLabel="Crear clave"
      isSaving={create.isPending}
      onSubmit={submit}
    >
      <Field label="Nombre" hint="Aparece en el historial de los leads que cambie.">
        <Input
          value={name}
          maxLength={MAX_KEY_NAME_LENGTH}
          placeholder="n8n"
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
      <Fieldset legend="Permisos">
        {API_SCOPES.map((scope) => (
          <Checkbox
            key={scope}
            label={API_SCOPE_LABELS[scope]}
            hint={SCOPE_HINTS[scope]}
            checked={scopes.includes(scope)}
            onChange={({ target }) =>
              setScopes(
                target.checked ? [...scopes, scope] : scopes.filter((each) => each !== scope),
              )
            }
          />
        ))}
      </Fieldset>
      {canSearch && <NumberField label="Tope de créditos al mes" value={cap} onChange={setCap} />}
      {create.error && <Alert tone="danger">{errorMessage(create.error)}</Alert>}
    </FormDialog>
  );
}
