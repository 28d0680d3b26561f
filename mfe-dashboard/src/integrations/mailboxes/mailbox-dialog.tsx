import {
  connectRequestSchema,
  type Integration,
} from '@leadflow/contracts/connections/integrations';
import { smtpSettingsSchema } from '@leadflow/contracts/mailboxes/settings';
import { errorMessage, useAccount } from '@leadflow/shared-auth';
import { Alert, Grid, toast } from '@leadflow/shared-ui';
import { Field, Textarea } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';

import { useConnect } from '../connections/use-connection-changes';
import { type MailboxValues, NumberSetting, TextSetting } from './mailbox-form';
import { PasswordFields } from './password-fields';
import { OTHER_PROVIDER } from './presets';

const DEFAULTS = smtpSettingsSchema
  .omit({ host: true, port: true, from_name: true, from_email: true })
  .parse({});

interface MailboxDialogProps {
  personal: boolean;
  existing: Integration | undefined;
  onClose: () => void;
}

function useInitialValues({ personal, existing }: MailboxDialogProps): MailboxValues {
  const { user, company } = useAccount();
  if (existing) return { ...smtpSettingsSchema.parse(existing.settings), secret: '' };
  return {
    ...DEFAULTS,
    ...OTHER_PROVIDER.servers,
    from_name: personal ? (user.full_name ?? '') : company.name,
    from_email: personal ? user.email : '',
    secret: '',
  };
}

function showError(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: 'nearest' });
}

export function MailboxDialog(props: MailboxDialogProps): ReactElement {
  const { personal, existing, onClose } = props;
  const initial = useInitialValues(props);
  const form = useForm<MailboxValues>({ defaultValues: initial });
  const connect = useConnect();

  const submit = form.handleSubmit(({ secret, ...settings }) => {
    // With neither a user nor a password, it is a relay that asks for none.
    const username = settings.username.trim() || (secret && settings.from_email.trim());
    const request = connectRequestSchema.safeParse({
      provider: 'smtp',
      personal,
      secret: secret || undefined,
      settings: { ...settings, username, from_email: settings.from_email.trim() },
    });
    if (request.success) {
      return connect.mutate(request.data, {
        onSuccess({ message }) {
          toast.success(message);
          onClose();
        },
      });
    }
    for (const { path, message } of request.error.issues.toReversed()) {
      form.setError(path.at(-1) as keyof MailboxValues, { message }, { shouldFocus: true });
    }
  });

  return (
    <FormDialog
      size="lg"
      onClose={onClose}
      icon={Mail}
      title={`${existing ? 'Editar' : 'Conectar'} ${personal ? 'tu buzón' : 'el buzón de la empresa'}`}
      description="Solo se guardan los correos de tus leads, y los ve todo tu equipo. El resto del buzón no se guarda ni se toca."
      submitLabel="Probar y guardar"
      isSaving={connect.isPending}
      onSubmit={submit}
    >
      <FormProvider {...form}>
        <Grid min={200}>
          <TextSetting name="from_name" label="Nombre del remitente" />
          <TextSetting name="from_email" label="Correo del remitente" type="email" />
        </Grid>
        {!initial.oauth_provider && <PasswordFields isStored={existing !== undefined} />}
        <Field label="Firma" optional error={form.formState.errors.signature?.message}>
          <Textarea rows={2} {...form.register('signature')} />
        </Field>
        <Grid min={160}>
          <NumberSetting
            name="daily_cap"
            label="Correos al día"
            hint="El resto sale al día siguiente."
          />
          <NumberSetting
            name="min_seconds_between"
            label="Segundos entre correos"
            hint="Como mínimo; varía al azar."
          />
          <NumberSetting
            name="organisation_daily_cap"
            label="Personas por empresa"
            hint="Como máximo, cada día."
          />
        </Grid>
        {connect.error && (
          <div ref={showError}>
            <Alert tone="danger">{errorMessage(connect.error)}</Alert>
          </div>
        )}
      </FormProvider>
    </FormDialog>
  );
}
