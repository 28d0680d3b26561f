import {
  connectRequestSchema,
  type ConnectResponse,
  type Integration,
  PROVIDER_NAMES,
  webhookSettingsSchema,
} from '@leadflow/contracts/connections/integrations';
import { errorMessage } from '@leadflow/shared-auth';
import { Alert, media } from '@leadflow/shared-ui';
import { Checkbox, Field, Input, PasswordInput } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';
import { useForm, type UseFormRegisterReturn } from 'react-hook-form';
import { styled } from 'styled-components';

import { EventChoices } from './event-choices';
import { type ConnectionField, type ListedProvider, PROVIDER_CATALOG } from './provider-catalog';
import { useConnect } from './use-connection-changes';

type Values = Record<string, string>;

const StyledFields = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 16px;

  ${media.phone} {
    grid-template-columns: 1fr;
  }
`;

const StyledCell = styled.div<{ $isHalf?: boolean }>`
  grid-column: ${({ $isHalf }) => ($isHalf ? 'auto' : '1 / -1')};
`;

function initialValues(fields: ConnectionField[], existing: Integration | undefined): Values {
  const stored: Record<string, unknown> = { ...existing?.settings, name: existing?.name };
  return Object.fromEntries(
    fields.map(({ name }) => {
      const value = stored[name];
      return [name, typeof value === 'string' ? value : ''];
    }),
  );
}

function toSettings(fields: ConnectionField[], values: Values): Record<string, unknown> {
  return Object.fromEntries(fields.map(({ name }) => [name, values[name]?.trim()]));
}

function renderControl(
  field: ConnectionField,
  registration: UseFormRegisterReturn,
  keepsSecret: boolean,
): ReactElement {
  if (field.name === 'secret') {
    const placeholder = keepsSecret ? 'Sin cambios' : undefined;
    return (
      <PasswordInput autoComplete="new-password" placeholder={placeholder} {...registration} />
    );
  }
  return <Input autoComplete="off" placeholder={field.placeholder} {...registration} />;
}

interface ConnectDialogProps {
  provider: ListedProvider;
  existing?: Integration;
  onConnected: (response: ConnectResponse) => void;
  onClose: () => void;
}

export function ConnectDialog({
  provider,
  existing,
  onConnected,
  onClose,
}: ConnectDialogProps): ReactElement {
  const { fields, icon, instructions } = PROVIDER_CATALOG[provider];
  const form = useForm<Values>({ defaultValues: initialValues(fields, existing) });
  const [renewsSigningSecret, setRenewsSigningSecret] = useState(false);
  const connect = useConnect();
  const isWebhook = provider === 'webhook';
  const [events, setEvents] = useState(() =>
    isWebhook && existing ? webhookSettingsSchema.parse(existing.settings).events : [],
  );

  const submit = form.handleSubmit((values) => {
    const request = connectRequestSchema.safeParse({
      provider,
      id: existing?.id,
      name: values.name,
      secret: values.secret || undefined,
      settings: { ...toSettings(fields, values), ...(isWebhook && { events }) },
      renews_signing_secret: renewsSigningSecret,
    });
    if (request.success) return connect.mutate(request.data, { onSuccess: onConnected });

    for (const { path, message } of request.error.issues.toReversed()) {
      form.setError(String(path.at(-1)), { message }, { shouldFocus: true });
    }
  });

  return (
    <FormDialog
      onClose={onClose}
      icon={icon}
      title={existing ? `Editar ${existing.name}` : `Conectar ${PROVIDER_NAMES[provider]}`}
      description={instructions}
      submitLabel={isWebhook ? 'Guardar' : 'Probar y guardar'}
      isSaving={connect.isPending}
      onSubmit={submit}
    >
      <StyledFields>
        {fields.map((field) => (
          <StyledCell key={field.name} $isHalf={field.isHalf}>
            <Field
              label={field.label}
              optional={field.isOptional}
              error={form.formState.errors[field.name]?.message}
            >
              {renderControl(field, form.register(field.name), existing !== undefined)}
            </Field>
          </StyledCell>
        ))}
      </StyledFields>
      {isWebhook && existing && (
        <Checkbox
          label="Generar un secreto de firma nuevo"
          hint="El actual dejará de servir."
          checked={renewsSigningSecret}
          onChange={(event) => setRenewsSigningSecret(event.target.checked)}
        />
      )}
      {isWebhook && <EventChoices value={events} onChange={setEvents} />}
      {connect.error && <Alert tone="danger">{errorMessage(connect.error)}</Alert>}
    </FormDialog>
  );
}
