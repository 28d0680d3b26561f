import { MAX_NOTE_LENGTH } from '@leadflow/contracts/leads/work';
import { errorMessage } from '@leadflow/shared-auth';
import { Alert, toast } from '@leadflow/shared-ui';
import { Field, Input, Textarea } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { styled } from 'styled-components';

import { leadPath, nameLead } from '../palette/name-lead';
import { draftFrom } from './lead-draft';
import { SimilarNotice } from './similar-notice';
import { useNewLead } from './use-new-lead';

const MAX_FIELD_LENGTH = 300;

const FIELDS = [
  { key: 'company_name', label: 'Empresa', type: 'text' },
  { key: 'full_name', label: 'Nombre', type: 'text' },
  { key: 'phone', label: 'Teléfono', type: 'tel' },
  { key: 'email', label: 'Correo', type: 'email' },
  { key: 'title', label: 'Cargo', type: 'text' },
  { key: 'city', label: 'Ciudad', type: 'text' },
] as const;

const StyledFields = styled.div`
  display: grid;
  gap: 12px;
  grid-template-columns: 1fr 1fr;
`;

export interface NewLeadDialogProps {
  /** What was typed in the palette. */
  text: string;
  onClose: () => void;
}

export function NewLeadDialog({ text, onClose }: NewLeadDialogProps): ReactElement {
  const navigate = useNavigate();
  const [draft, setDraft] = useState(() => draftFrom(text));
  const { similar, isKnown, save, isSaving, error } = useNewLead(draft, ({ lead, created }) => {
    onClose();
    toast.success(created ? 'Lead añadido' : 'Lead actualizado', {
      description: nameLead(lead).name,
      action: { label: 'Abrir', onClick: () => void navigate(leadPath(lead)) },
    });
  });

  return (
    <FormDialog
      onClose={onClose}
      title="Nuevo lead"
      description="Basta con una empresa, un nombre, un teléfono o un correo. No gasta créditos."
      submitLabel={isKnown ? 'Actualizar lead' : 'Añadir lead'}
      isSaving={isSaving}
      onSubmit={() => save()}
    >
      <StyledFields>
        {FIELDS.map(({ key, label, type }, index) => (
          <Field key={key} label={label}>
            <Input
              type={type}
              data-autofocus={index === 0 || undefined}
              autoComplete="off"
              maxLength={MAX_FIELD_LENGTH}
              value={draft[key]}
              onChange={(event) => setDraft({ ...draft, [key]: event.target.value })}
            />
          </Field>
        ))}
      </StyledFields>
      <SimilarNotice similar={similar} onOpen={onClose} />
      {error && <Alert tone="danger">{errorMessage(error)}</Alert>}
      <Field label="Nota">
        <Textarea
          rows={2}
          maxLength={MAX_NOTE_LENGTH}
          value={draft.note}
          onChange={(event) => setDraft({ ...draft, note: event.target.value })}
        />
      </Field>
    </FormDialog>
  );
}
