import {
  crmFields,
  DEFAULT_FIELD_MAPPINGS,
  type FieldMapping,
  fieldMappingSchema,
} from '@leadflow/contracts/connections/crm-fields';
import type { CrmProvider, Integration } from '@leadflow/contracts/connections/integrations';
import { labelFor } from '@leadflow/contracts/fields/field';
import { catalogueWith } from '@leadflow/contracts/fields/with-custom';
import { changedFields, errorMessage } from '@leadflow/shared-auth';
import { Alert, Button, Grid, Text } from '@leadflow/shared-ui';
import { Field, Input } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useCustomFields } from '../../custom-fields/use-custom-fields';

import { useSaveFieldMapping } from './use-connection-changes';

const NAMING_HELP: Record<CrmProvider, string> = {
  hubspot: 'Usa el nombre interno de cada propiedad de contacto, como jobtitle.',
  salesforce: 'Usa el nombre de API de cada campo del candidato, como Title o Puntuacion__c.',
  pipedrive: 'Usa phones para el teléfono, o la clave de 40 caracteres de un campo de persona.',
};

interface FieldMappingDialogProps {
  integration: Integration;
  provider: CrmProvider;
  onClose: () => void;
}

export function FieldMappingDialog({
  integration,
  provider,
  onClose,
}: FieldMappingDialogProps): ReactElement {
  const { data: custom } = useCustomFields();
  const fields = crmFields(catalogueWith(custom ?? []));
  const withEveryField = (mapping: FieldMapping): FieldMapping => ({
    ...Object.fromEntries(fields.map(({ key }) => [key, ''])),
    ...mapping,
  });
  const [opened] = useState(() => withEveryField(integration.field_mapping));
  const form = useForm<FieldMapping>({ defaultValues: opened });
  const save = useSaveFieldMapping(integration);
  const { errors } = form.formState;
  const problem = errors.root?.message ?? (save.error && errorMessage(save.error));

  const submit = form.handleSubmit((values) => {
    const filled = Object.entries(values).flatMap(([field, name]) =>
      name?.trim() ? [[field, name.trim()]] : [],
    );
    const mapping = fieldMappingSchema(fields).safeParse(Object.fromEntries(filled));
    if (mapping.success) {
      return save.mutate(changedFields(opened, withEveryField(mapping.data)), {
        onSuccess: onClose,
      });
    }

    for (const { path, message } of mapping.error.issues) {
      form.setError(fields.find(({ key }) => key === path[0])?.key ?? 'root', { message });
    }
  });

  return (
    <FormDialog
      onClose={onClose}
      size="lg"
      title={`Campos de ${integration.name}`}
      description={`Indica a qué campo va cada dato; los que dejes en blanco no se envían. ${NAMING_HELP[provider]}`}
      otherAction={
        <Button
          variant="ghost"
          onClick={() => form.reset(withEveryField(DEFAULT_FIELD_MAPPINGS[provider]))}
        >
          Restablecer
        </Button>
      }
      submitDisabled={custom === undefined}
      isSaving={save.isPending}
      onSubmit={submit}
    >
      <Grid min={170} gap={12}>
        {fields.map((field) => (
          <Field key={field.key} label={labelFor(field, 'crm')} error={errors[field.key]?.message}>
            <Input
              placeholder="No se envía"
              autoComplete="off"
              spellCheck={false}
              {...form.register(field.key)}
            />
          </Field>
        ))}
      </Grid>
      <Text size="sm" tone="muted">
        El nombre, el correo y la empresa se envían siempre. Un dato vacío nunca borra el de tu CRM.
      </Text>
      {problem && <Alert tone="danger">{problem}</Alert>}
    </FormDialog>
  );
}
