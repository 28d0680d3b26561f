import { type CompanyRole, ROLE_LABELS } from '@leadflow/contracts/accounts/account';
import { checkEmail } from '@leadflow/contracts/accounts/rules';
import { Field, Input, RadioCards } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useInvite } from './team-requests';

export interface InviteDialogProps {
  onClose: () => void;
}

const ROLES: Array<{ value: CompanyRole; label: string; description: string }> = [
  {
    value: 'miembro',
    label: ROLE_LABELS.miembro,
    description: 'Busca y trabaja los leads del equipo.',
  },
  {
    value: 'administrador',
    label: ROLE_LABELS.administrador,
    description: 'Además gestiona la empresa, el equipo y las compras.',
  },
];

export function InviteDialog({ onClose }: InviteDialogProps): ReactElement {
  const invite = useInvite();
  const [role, setRole] = useState<CompanyRole>('miembro');
  const { register, handleSubmit, formState } = useForm({ defaultValues: { email: '' } });

  return (
    <FormDialog
      title="Invitar al equipo"
      description="Recibirá un correo con un enlace que vale 7 días."
      onClose={onClose}
      submitLabel="Enviar invitación"
      isSaving={invite.isPending}
      onSubmit={handleSubmit(({ email }) => invite.mutate({ email, role }, { onSuccess: onClose }))}
    >
      <Field label="Correo electrónico" error={formState.errors.email?.message}>
        <Input
          type="email"
          autoComplete="off"
          placeholder="colega@empresa.com"
          data-autofocus
          {...register('email', { validate: checkEmail })}
        />
      </Field>
      <RadioCards label="Rol" options={ROLES} value={role} onChange={setRole} />
    </FormDialog>
  );
}
