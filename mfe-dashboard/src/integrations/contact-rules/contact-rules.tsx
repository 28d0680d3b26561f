import {
  type ContactRule,
  DEFAULT_CONTACT_RULES,
  DEFAULT_RULE_SOURCES,
  describeOpeningHours,
  findContactRule,
  OTHER_COUNTRIES,
} from '@leadflow/contracts/mailboxes/contact-rules';
import { usePermission } from '@leadflow/shared-auth';
import { Alert, Button, IconButton, Row } from '@leadflow/shared-ui';
import { type Column, DataTable, QueryState, Section, TwoLineCell } from '@leadflow/shared-ui/app';
import { Menu } from '@leadflow/shared-ui/overlays';
import { Pencil, Plus, RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { RuleDialog, ruleName } from './rule-dialog';
import { useCompanyRules, useResetRule } from './use-contact-rules';

const COUNTRIES = 'AR BO BR CL CR CU DO EC GQ GT HN MX NI PA PE PR PT PY SV US UY VE'.split(' ');

function byName(first: string, second: string): number {
  const lastness = Number(first === OTHER_COUNTRIES) - Number(second === OTHER_COUNTRIES);
  return lastness || ruleName(first).localeCompare(ruleName(second), 'es');
}

function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function RulesTable({ companyRules }: { companyRules: ContactRule[] }): ReactElement {
  const canEdit = usePermission('own_company');
  const [editing, setEditing] = useState<ContactRule | null>(null);
  const reset = useResetRule();
  const countries = new Set(
    [...companyRules, ...DEFAULT_CONTACT_RULES].map(({ country }) => country),
  );
  const rules = [...countries]
    .toSorted(byName)
    .map((country) => findContactRule(country, companyRules));

  const origin = (rule: ContactRule): string =>
    companyRules.includes(rule)
      ? 'Regla de tu empresa'
      : `Por defecto: ${DEFAULT_RULE_SOURCES[rule.country] ?? 'horario de oficina'}`;

  const columns: Column<ContactRule>[] = [
    {
      id: 'country',
      header: 'País del lead',
      cell: (rule) => <TwoLineCell primary={ruleName(rule.country)} secondary={origin(rule)} />,
    },
    {
      id: 'consent',
      header: 'Consentimiento',
      cell: (rule) => (rule.requires_consent ? 'Necesario' : 'No se exige'),
    },
    {
      id: 'hours',
      header: 'Horario local',
      cell: (rule) => capitalise(describeOpeningHours(rule)),
    },
  ];
  const actionsColumn: Column<ContactRule> = {
    id: 'actions',
    header: 'Acciones',
    hideHeader: true,
    align: 'end',
    cell: (rule) => (
      <Row justify="end" gap={4} wrap={false}>
        {companyRules.includes(rule) && (
          <IconButton
            icon={RotateCcw}
            size="sm"
            label={`Restablecer: ${ruleName(rule.country)}`}
            onClick={() => reset.mutate(rule.country)}
          />
        )}
        <IconButton
          icon={Pencil}
          size="sm"
          label={`Editar: ${ruleName(rule.country)}`}
          onClick={() => setEditing(rule)}
        />
      </Row>
    ),
  };
  const additions = COUNTRIES.filter((country) => !countries.has(country))
    .toSorted(byName)
    .map((country) => ({
      label: ruleName(country),
      onSelect: () => setEditing({ ...findContactRule(country, companyRules), country }),
    }));

  return (
    <Section
      title="Cuándo se puede contactar a un lead"
      description="Responden a «¿Puedo contactarlo?» y se aplican al enviar cada correo. Solo un propietario puede cambiarlas."
      actions={
        canEdit && <Menu trigger={<Button icon={Plus}>Añadir país</Button>} items={additions} />
      }
    >
      <DataTable
        label="Reglas de contacto"
        columns={canEdit ? [...columns, actionsColumn] : columns}
        rows={rules}
        getRowId={({ country }) => country}
      />
      <Alert>
        Son valores prudentes por defecto, no asesoría legal. Consulta tu caso con un profesional.
      </Alert>
      {editing && <RuleDialog initial={editing} onClose={() => setEditing(null)} />}
    </Section>
  );
}

export function ContactRules(): ReactElement {
  return (
    <QueryState query={useCompanyRules()} errorTitle="No se pudieron cargar las reglas">
      {(companyRules) => <RulesTable companyRules={companyRules} />}
    </QueryState>
  );
}
