import {
  FORM_FIELD_LABELS,
  FORM_FIELDS,
  MAX_CONSENT_LENGTH,
  MAX_FORM_NAME_LENGTH,
  type WebForm,
} from '@leadflow/contracts/leads/web-forms';
import { errorMessage, useAccount } from '@leadflow/shared-auth';
import { Alert } from '@leadflow/shared-ui';
import { Checkbox, Field, Fieldset, Input, Textarea } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';

import { useSaveForm } from './use-web-forms';

interface WebFormDialogProps {
  form?: WebForm;
  onClose: () => void;
}

export function WebFormDialog({ form, onClose }: WebFormDialogProps): ReactElement {
  const { company } = useAccount();
  const [name, setName] = useState(form?.name ?? '');
  const [fields, setFields] = useState(form?.fields ?? ['full_name', 'company_name', 'message']);
  const [consentText, setConsentText] = useState(
    form?.consent_text ??
      `Acepto que ${company.name} guarde mis datos y me envíe información comercial por correo. Puedo darme de baja cuando quiera.`,
  );
  const [isOpen, setOpen] = useState(form?.is_open ?? true);
  const save = useSaveForm(form?.id);

  function submit(): void {
    const settings = { name, fields, consent_text: consentText, is_open: isOpen };
    save.mutate(settings, { onSuccess: onClose });
  }

  return (
    <FormDialog
      onClose={onClose}
      title={form ? 'Editar formulario' : 'Nuevo formulario'}
      isSaving={save.isPending}
      onSubmit={submit}
    >
      <Field label="Título" hint="Lo ve el visitante, y sus leads lo llevan como etiqueta.">
        <Input
          value={name}
          maxLength={MAX_FORM_NAME_LENGTH}
          placeholder="Pide una demo"
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
      <Fieldset legend="Campos, además del correo">
        {FORM_FIELDS.map((field) => (
          <Checkbox
            key={field}
            label={FORM_FIELD_LABELS[field]}
            checked={fields.includes(field)}
            onChange={({ target }) =>
              setFields(
                target.checked ? [...fields, field] : fields.filter((each) => each !== field),
              )
            }
          />
        ))}
      </Fieldset>
      <Field label="Texto del consentimiento" hint="Se guarda con cada envío, junto a su hora.">
        <Textarea
          value={consentText}
          maxLength={MAX_CONSENT_LENGTH}
          onChange={({ target }) => setConsentText(target.value)}
        />
      </Field>
      <Checkbox
        label="Admite envíos"
        checked={isOpen}
        onChange={({ target }) => setOpen(target.checked)}
      />
      {save.error && <Alert tone="danger">{errorMessage(save.error)}</Alert>}
    </FormDialog>
  );
}
