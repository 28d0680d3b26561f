import { type FieldDefinition, labelFor } from '@leadflow/contracts/fields/field';
import type { EditableLeadField, LeadDetail } from '@leadflow/contracts/leads/lead';
import { RECORD_FLAG_LABELS, type RecordFlag } from '@leadflow/contracts/leads/record-flags';
import { useKeptDraft, usePermission } from '@leadflow/shared-auth';
import {
  Badge,
  Button,
  formatCountry,
  formatPhone,
  Row,
  Text,
  TextLink,
} from '@leadflow/shared-ui';
import { DescriptionList } from '@leadflow/shared-ui/app';
import { useAtom } from 'jotai';
import { Pencil } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';

import { editDraftsAtom } from './edit-drafts';
import { webLink } from './contact-links';
import { LeadForm } from './lead-form';
import { PANEL_FIELDS } from './panel-fields';
import { PanelSection } from './panel-section';
import { showsSourcesAtom, ValueSource } from './value-source';

const FIELD_FLAGS: Partial<Record<EditableLeadField, RecordFlag[]>> = {
  email: [
    'invalid_email',
    'disposable_email',
    'undeliverable_email',
    'catch_all_email',
    'free_email',
    'role_email',
    'unsubscribed',
  ],
  phone: ['invalid_phone'],
  website: ['invalid_website'],
  tax_id: ['invalid_tax_id'],
  company_size: ['invalid_company_size'],
};

const FORMATS: Partial<Record<EditableLeadField, (value: string) => string>> = {
  country: formatCountry,
  phone: formatPhone,
};

const HARMLESS_FLAGS: RecordFlag[] = ['free_email', 'role_email'];

const StyledValue = styled(Row)`
  overflow-wrap: anywhere;
`;

export interface LeadFieldsProps {
  lead: LeadDetail;
}

function drawValue(
  lead: LeadDetail,
  { key, kind }: FieldDefinition<EditableLeadField>,
  value: string,
): ReactNode {
  const isLink = kind === 'link' && !lead.is_sample;
  const link = isLink ? webLink(value) : null;
  const flags = lead.flags.filter((flag) => FIELD_FLAGS[key]?.includes(flag));

  return (
    <StyledValue gap={4}>
      {link ? (
        <TextLink href={link} target="_blank">
          {value.replace(/^https?:\/\/(www\.)?/, '')}
        </TextLink>
      ) : (
        <Text>{FORMATS[key]?.(value) ?? value}</Text>
      )}
      {flags.map((flag) => (
        <Badge key={flag} tone={HARMLESS_FLAGS.includes(flag) ? 'neutral' : 'warning'}>
          {RECORD_FLAG_LABELS[flag]}
        </Badge>
      ))}
    </StyledValue>
  );
}

export function LeadFields({ lead }: LeadFieldsProps): ReactElement {
  const canWrite = usePermission('write');
  const [draft] = useKeptDraft(editDraftsAtom, lead.id);
  const [isOpened, setEditing] = useState(false);
  const [showsSources, setShowsSources] = useAtom(showsSourcesAtom);
  const isEditing = isOpened || draft !== undefined;

  const items = PANEL_FIELDS.flatMap((field) => {
    const value = lead[field.key];
    if (value === null) return [];
    const source = lead.field_sources[field.key] ?? lead.source;
    return {
      term: labelFor(field, 'edit'),
      value: drawValue(lead, field, value),
      hint: showsSources && <ValueSource source={source} />,
    };
  });
  const missing = PANEL_FIELDS.filter((field) => lead[field.key] === null);

  return (
    <PanelSection
      title="Contacto y empresa"
      aside={
        !isEditing && (
          <Row gap={4}>
            <Button size="sm" variant="ghost" onClick={() => setShowsSources(!showsSources)}>
              {showsSources ? 'Ocultar fuentes' : 'Ver fuentes'}
            </Button>
            {canWrite && (
              <Button size="sm" icon={Pencil} onClick={() => setEditing(true)}>
                Editar
              </Button>
            )}
          </Row>
        )
      }
    >
      {isEditing ? (
        <LeadForm lead={lead} onDone={() => setEditing(false)} />
      ) : (
        <>
          <DescriptionList items={items} />
          {missing.length > 0 && (
            <Text size="sm" tone="muted">
              Sin datos: {missing.map((field) => labelFor(field, 'edit')).join(', ')}.
            </Text>
          )}
        </>
      )}
    </PanelSection>
  );
}
