import { MAX_TAG_LENGTH } from '@leadflow/contracts/fields/catalogue';
import type { LeadChange, LeadDetail } from '@leadflow/contracts/leads/lead';
import type { LeadStage } from '@leadflow/contracts/leads/stages';
import { usePermission } from '@leadflow/shared-auth';
import { Badge, Button, LinkButton, media, Row } from '@leadflow/shared-ui';
import { ChipInput, Field, Select } from '@leadflow/shared-ui/app';
import { Ban, FlaskConical, Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { ContactPermission } from '../../integrations/lead-actions/contact-permission';
import { PhoneButton } from '../../integrations/lead-actions/phone-button';
import { FindContactsAction } from '../contacts/find-contacts-action';
import { useLeadFacets } from '../list/list-queries';
import { STAGE_OPTIONS } from '../stage-badge';
import { useChangeLead } from '../use-change-lead';
import { useMembers } from '../use-members';
import { useMoveLead } from '../use-move-lead';
import { contactLinks } from './contact-links';
import { LeadDeal } from './lead-deal';

const StyledFields = styled.div`
  display: grid;
  grid-template-columns: 13fr 13fr 10fr 12fr;
  gap: 12px 8px;

  > * {
    min-width: 0;
  }
  /* The reason for a loss. */
  > :nth-child(5) {
    grid-column: 1 / -1;
  }
  ${media.phone} {
    grid-template-columns: 1fr 1fr;
  }
`;

export interface LeadWorkProps {
  lead: LeadDetail;
  /** Writes from here. Without it, "Escribir" opens the device's mail program. */
  onWrite: (() => void) | undefined;
}

function ContactButtons({ lead, onWrite }: LeadWorkProps): ReactElement | null {
  const { mail, call, whatsApp } = contactLinks(lead);
  const mayFind = usePermission('write') && !lead.is_sample && !lead.is_suppressed;
  if (!mail && !call && !mayFind && !lead.is_sample && !lead.is_suppressed) return null;

  return (
    <Row>
      {lead.is_sample && (
        <Badge tone="warning" icon={FlaskConical}>
          Ejemplo
        </Badge>
      )}
      {lead.is_suppressed && (
        <Badge tone="danger" icon={Ban}>
          No contactar
        </Badge>
      )}
      {mail && onWrite && (
        <Button icon={Mail} onClick={onWrite}>
          Escribir
        </Button>
      )}
      {mail && !onWrite && (
        <LinkButton href={mail} icon={Mail}>
          Escribir
        </LinkButton>
      )}
      {call && (
        <PhoneButton leadId={lead.id} channel="call" href={call} icon={Phone}>
          Llamar
        </PhoneButton>
      )}
      {whatsApp && (
        <PhoneButton
          leadId={lead.id}
          channel="whatsapp"
          href={whatsApp}
          target="_blank"
          icon={MessageCircle}
        >
          WhatsApp
        </PhoneButton>
      )}
      {mayFind && <FindContactsAction target={{ ids: [lead.id] }} isOffered={!mail || !call} />}
    </Row>
  );
}

/** What a salesperson does with a lead: reach it, move it along, assign it and tag it. */
export function LeadWork({ lead, onWrite }: LeadWorkProps): ReactElement {
  const canWrite = usePermission('write');
  const { members } = useMembers();
  const { data: facets } = useLeadFacets(lead.is_sample);
  const { mutate } = useChangeLead();
  const { move, dialog } = useMoveLead();
  const apply = (change: LeadChange): void => mutate({ id: lead.id, change });

  // Tag by tag, so that two people tagging at once do not undo each other.
  function changeTags(tags: string[]): void {
    for (const value of tags) {
      if (!lead.tags.includes(value)) apply({ action: 'add_tag', value });
    }
    for (const value of lead.tags) {
      if (!tags.includes(value)) apply({ action: 'remove_tag', value });
    }
  }

  return (
    <>
      <ContactButtons lead={lead} onWrite={onWrite} />
      <ContactPermission leadId={lead.id} />
      <StyledFields>
        <Field label="Etapa">
          <Select
            actsOnChange
            value={lead.stage}
            options={STAGE_OPTIONS}
            disabled={!canWrite}
            onChange={({ target }) => move(lead, target.value as LeadStage)}
          />
        </Field>
        <Field label="Responsable">
          <Select
            actsOnChange
            value={lead.owner_id ?? ''}
            options={[
              { value: '', label: 'Sin asignar' },
              ...members.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            disabled={!canWrite}
            onChange={({ target }) => apply({ action: 'owner', value: target.value || null })}
          />
        </Field>
        <LeadDeal lead={lead} />
      </StyledFields>
      {dialog}
      <Field label="Etiquetas">
        <ChipInput
          values={lead.tags}
          placeholder="Añadir etiqueta"
          suggestions={facets?.tags.map(({ value }) => value)}
          maxLength={MAX_TAG_LENGTH}
          disabled={!canWrite}
          onChange={changeTags}
        />
      </Field>
    </>
  );
}
