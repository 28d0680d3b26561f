import { FORMS_PATH, type WebForm } from '@leadflow/contracts/leads/web-forms';
import { Field, Form, Input, Textarea } from '@leadflow/shared-ui/app';
import { Dialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';

import { CopyButton } from '../copy-button';

/** In pixels: the title, the address, the consent and the button, and then each other field. */
const BASE_HEIGHT = 440;
const FIELD_HEIGHT = 86;

interface ShareDialogProps {
  form: WebForm;
  onClose: () => void;
}

export function ShareDialog({ form, onClose }: ShareDialogProps): ReactElement {
  const url = `${window.location.origin}${FORMS_PATH}/${form.id}`;
  const height = BASE_HEIGHT + FIELD_HEIGHT * form.fields.length;
  const snippet = `<iframe src="${url}" title="Formulario de contacto" width="100%" height="${height}" style="border:0"></iframe>`;

  return (
    <Dialog
      open
      onClose={onClose}
      title={`Compartir «${form.name}»`}
      description="Envía el enlace, o pega el código en tu sitio web."
      footer={
        <>
          <CopyButton text={url} done="Enlace copiado" variant="secondary">
            Copiar el enlace
          </CopyButton>
          <CopyButton text={snippet} done="Código copiado">
            Copiar el código
          </CopyButton>
        </>
      }
    >
      <Form onSubmit={(event) => event.preventDefault()}>
        <Field label="Enlace">
          <Input readOnly value={url} onFocus={({ target }) => target.select()} />
        </Field>
        <Field label="Código para tu sitio">
          <Textarea readOnly rows={5} value={snippet} onFocus={({ target }) => target.select()} />
        </Field>
      </Form>
    </Dialog>
  );
}
