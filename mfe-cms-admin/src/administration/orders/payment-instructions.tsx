import { MAX_PAYMENT_INSTRUCTIONS_LENGTH } from '@leadflow/contracts/billing/billing';
import { Alert, Button, Card, Text } from '@leadflow/shared-ui';
import { Field, Textarea } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';
import { useForm } from 'react-hook-form';
import { styled } from 'styled-components';
import { useSavePaymentInstructions } from './order-requests';

const StyledInstructions = styled(Text)`
  overflow-wrap: anywhere;
  white-space: pre-line;
`;

interface InstructionsDialogProps {
  stored: string;
  onClose: () => void;
}

function InstructionsDialog({ stored, onClose }: InstructionsDialogProps): ReactElement {
  const save = useSavePaymentInstructions();
  const { register, handleSubmit } = useForm({ defaultValues: { text: stored } });

  return (
    <FormDialog
      title="Instrucciones de pago"
      description="Se muestran y se envían por correo con cada pedido, también a quien ya tiene uno pendiente."
      submitLabel="Guardar instrucciones"
      isSaving={save.isPending}
      onSubmit={handleSubmit(({ text }) => save.mutate(text, { onSuccess: onClose }))}
      onClose={onClose}
    >
      <Field
        label="Cómo pagar"
        hint="Por ejemplo, el titular y la cuenta. Nosotros añadimos el importe y la referencia."
      >
        <Textarea rows={6} maxLength={MAX_PAYMENT_INSTRUCTIONS_LENGTH} {...register('text')} />
      </Field>
    </FormDialog>
  );
}

export function PaymentInstructions({ stored }: { stored: string }): ReactElement {
  const [isEditing, setIsEditing] = useState(false);
  const edit = (
    <Button size="sm" onClick={() => setIsEditing(true)}>
      {stored ? 'Editar instrucciones' : 'Escribir instrucciones'}
    </Button>
  );

  return (
    <>
      {stored ? (
        <Card title="Instrucciones de pago" actions={edit}>
          <StyledInstructions tone="muted">{stored}</StyledInstructions>
        </Card>
      ) : (
        <Alert tone="warning" title="Faltan las instrucciones de pago" action={edit}>
          Sin Stripe, quien hace un pedido las necesita para saber cómo pagarte.
        </Alert>
      )}
      {isEditing && <InstructionsDialog stored={stored} onClose={() => setIsEditing(false)} />}
    </>
  );
}
