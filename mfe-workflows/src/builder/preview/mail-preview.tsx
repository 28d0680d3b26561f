import type { MailPreview as Preview } from '@leadflow/contracts/workflows/mail-preview';
import { renderTemplate } from '@leadflow/contracts/workflows/variables';
import { Alert, color, formatList, radius, Stack, Text } from '@leadflow/shared-ui';
import { QueryState } from '@leadflow/shared-ui/app';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';

import { ChoiceField } from '../controls';
import { type Candidate, candidateLabel, useCandidates } from '../trial/use-trial';
import { useMailPreview } from './use-mail-preview';

const StyledSheet = styled(Stack)`
  flex: 1;
  padding: 14px;
  border: 1px solid ${color.border};
  border-radius: ${radius.md};
  background: ${color.surfaceMuted};
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

interface MailText {
  subject: string;
  body: string;
}

function FilledMail({ mail, preview }: { mail: MailText; preview: Preview }): ReactElement {
  const subject = renderTemplate(mail.subject, preview.values);
  const body = renderTemplate(mail.body, preview.values);
  const missing = [...new Set([...subject.missing, ...body.missing])].map((name) => `{{${name}}}`);

  return (
    <>
      {missing.length > 0 && (
        <Alert tone="warning">Este lead no lo recibiría: no tiene {formatList(missing)}.</Alert>
      )}
      <StyledSheet gap={10}>
        <Text size="xs" tone="muted">
          De: {preview.from ?? 'ningún buzón conectado'}
          <br />
          Para: {preview.to ?? 'no tiene correo'}
        </Text>
        <Text size="sm" weight="semibold" tone={mail.subject.trim() ? 'default' : 'muted'}>
          {mail.subject.trim() ? subject.text : 'Re: el asunto del correo anterior, si lo hay'}
        </Text>
        <Text size="sm">{body.text.trim()}</Text>
        {preview.signature && <Text size="sm">{preview.signature}</Text>}
        <Text size="xs" tone="muted">
          Al final se añade el enlace de baja.
        </Text>
      </StyledSheet>
    </>
  );
}

function LeadPreview({ mail, leads }: { mail: MailText; leads: Candidate[] }): ReactElement {
  const [pickedId, setPickedId] = useState<string>();
  const suggested = leads.find(({ email }) => email !== null) ?? leads[0];
  const leadId = (leads.find(({ id }) => id === pickedId) ?? suggested)?.id ?? '';
  const options = leads.map((lead) => ({ value: lead.id, label: candidateLabel(lead) }));
  return (
    <>
      <ChoiceField label="Así lo vería" options={options} value={leadId} onChange={setPickedId} />
      <QueryState query={useMailPreview(leadId)} errorTitle="No se pudo cargar el lead">
        {(preview) => <FilledMail mail={mail} preview={preview} />}
      </QueryState>
    </>
  );
}

/** The mail as one of the company's leads would get it, filled by the code that fills it to send. */
export function MailPreview(mail: MailText): ReactElement {
  return (
    <Stack as="section" gap={12} aria-label="Vista previa">
      <QueryState
        query={useCandidates('')}
        empty={
          <StyledSheet>
            <Text size="sm" tone="muted">
              Cuando tengas un lead, aquí verás el correo con sus datos.
            </Text>
          </StyledSheet>
        }
      >
        {(leads) => <LeadPreview mail={mail} leads={leads} />}
      </QueryState>
    </Stack>
  );
}
