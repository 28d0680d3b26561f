import { LEGAL_BASIS_LABELS, type LegalBasis } from '@leadflow/contracts/leads/legal-basis';
import { Field, Input, RadioCards } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';

import type { ChangeDialogProps } from '../bulk/change-dialog-props';

const DESCRIPTIONS: Record<LegalBasis, string> = {
  legitimate_interest: 'Son datos profesionales y tu oferta tiene que ver con su trabajo.',
  consent: 'Aceptó expresamente recibir tus comunicaciones.',
  contract: 'Es o fue tu cliente.',
};

const OPTIONS = (Object.keys(DESCRIPTIONS) as LegalBasis[]).map((value) => ({
  value,
  label: LEGAL_BASIS_LABELS[value],
  description: DESCRIPTIONS[value],
}));

export interface LegalBasisDialogProps extends ChangeDialogProps {
  initialBasis?: LegalBasis;
  initialNote?: string;
}

export function LegalBasisDialog({
  initialBasis = 'legitimate_interest',
  initialNote = '',
  subject,
  onApply,
  onClose,
}: LegalBasisDialogProps): ReactElement {
  const [basis, setBasis] = useState(initialBasis);
  const [note, setNote] = useState(initialNote);

  return (
    <FormDialog
      title={`Base legal de ${subject}`}
      description="Queda en el historial, con la fecha y tu nombre."
      onClose={onClose}
      onSubmit={() => {
        onApply({ action: 'legal_basis', value: basis, note: note.trim() });
        onClose();
      }}
    >
      <RadioCards label="Base legal" options={OPTIONS} value={basis} onChange={setBasis} />
      <Field label="Cómo consta" hint="Por ejemplo: formulario web del 3 de marzo." optional>
        <Input maxLength={500} value={note} onChange={({ target }) => setNote(target.value)} />
      </Field>
    </FormDialog>
  );
}
