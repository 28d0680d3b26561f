import type { LeadDetail } from '@leadflow/contracts/leads/lead';
import {
  type MailDraft,
  MAX_MAIL_LENGTH,
  MAX_SUBJECT_LENGTH,
} from '@leadflow/contracts/mailboxes/conversation';
import type { LeadMail } from '@leadflow/contracts/mailboxes/lead-mail';
import { errorMessage } from '@leadflow/shared-auth';
import { Button, Card, formatDateTime, Row, Text, TextButton } from '@leadflow/shared-ui';
import { Field, Form, Input, Textarea } from '@leadflow/shared-ui/app';
import { Clock, Send, Sparkles } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useEffect, useRef, useState } from 'react';

import { useModelDraft, useSendMail, useWritingSetup } from './conversation-queries';
import { DraftRequest } from './draft-request';
import { MailEnvelope } from './mail-envelope';
import type { Composer, UnsentMail } from './use-composer';

export interface MailComposerProps {
  lead: LeadDetail;
  composer: Composer;
  mail: UnsentMail;
  answered: LeadMail | undefined;
}

export function MailComposer({ lead, composer, mail, answered }: MailComposerProps): ReactElement {
  const { subject, text, inReplyTo } = mail;
  const { opensAt, openings } = composer;
  const { data: setup } = useWritingSetup(lead.id, inReplyTo);
  const sending = useSendMail(lead.id);
  const drafting = useModelDraft(lead.id);
  const [isAsking, setAsking] = useState(false);
  const [beforeDraft, setBeforeDraft] = useState<MailDraft>();
  const form = useRef<HTMLFormElement>(null);

  const isBusy = sending.isPending || drafting.isPending;
  const isWritten = text.trim() !== '' && (inReplyTo !== null || subject.trim() !== '');
  const canSend = isWritten && setup?.sender !== null && !drafting.isPending;

  useEffect(() => {
    if (openings === 0) return;
    form.current?.querySelector<HTMLElement>('input, textarea')?.focus();
    form.current?.scrollIntoView({ block: 'center' });
  }, [openings]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!canSend || isBusy) return;
    sending
      .mutateAsync({ subject: inReplyTo ? '' : subject, text, in_reply_to: inReplyTo })
      // On a failure the form shows the error and keeps the text.
      .then(composer.close, () => undefined);
  }

  function takeDraft(draft: MailDraft): void {
    setBeforeDraft({ subject, text });
    setAsking(false);
    composer.change({ ...mail, text: draft.text, subject: subject || draft.subject });
    form.current?.querySelector('textarea')?.focus();
  }

  function undoDraft(): void {
    composer.change({ ...mail, ...beforeDraft });
    setBeforeDraft(undefined);
  }

  return (
    <Card padding={14}>
      {/* Only the button or Ctrl + Enter sends: Enter in a one-line field must not. */}
      <Form ref={form} aria-label="Correo al lead" onSubmit={(event) => event.preventDefault()}>
        <MailEnvelope lead={lead} answered={answered} sender={setup?.sender} />
        {inReplyTo === null && (
          <Field label="Asunto">
            <Input
              maxLength={MAX_SUBJECT_LENGTH}
              readOnly={isBusy}
              value={subject}
              onChange={({ target }) => composer.change({ ...mail, subject: target.value })}
            />
          </Field>
        )}
        <Field
          label="Mensaje"
          error={sending.error ? errorMessage(sending.error) : undefined}
          warning={
            opensAt && `Está fuera de su horario: saldrá el ${formatDateTime(opensAt)} (tu hora).`
          }
          hint={`Se añade ${setup?.sender?.has_signature ? 'la firma y ' : ''}el enlace de baja. Ctrl + Intro para enviar.`}
        >
          <Textarea
            rows={7}
            maxLength={MAX_MAIL_LENGTH}
            readOnly={isBusy}
            value={text}
            onChange={({ target }) => composer.change({ ...mail, text: target.value })}
            onKeyDown={(event) => {
              if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
            }}
          />
        </Field>
        {beforeDraft && !isAsking && (
          <Text size="sm" role="status">
            Es un borrador del modelo: revísalo antes de enviarlo.{' '}
            <TextButton onClick={undoDraft}>Deshacer</TextButton>
          </Text>
        )}
        {isAsking && setup?.model && (
          <DraftRequest
            model={setup.model}
            isPending={drafting.isPending}
            error={drafting.error}
            onAsk={(purpose) =>
              drafting.mutate({ purpose, in_reply_to: inReplyTo }, { onSuccess: takeDraft })
            }
          />
        )}
        <Row justify={setup?.model ? 'between' : 'end'}>
          {setup?.model && (
            <Button icon={Sparkles} aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
              Redactar con IA
            </Button>
          )}
          <Row>
            <Button variant="ghost" disabled={sending.isPending} onClick={composer.close}>
              Descartar
            </Button>
            <Button
              variant="primary"
              icon={opensAt ? Clock : Send}
              disabled={!canSend}
              loading={sending.isPending}
              onClick={submit}
            >
              {opensAt ? 'Programar' : 'Enviar'}
            </Button>
          </Row>
        </Row>
      </Form>
    </Card>
  );
}
