import { type CustomField, customFieldKey } from '@leadflow/contracts/fields/custom';
import { writeCustomValue } from '@leadflow/contracts/fields/write-custom-value';
import { isLeadSortKey, type LeadSort } from '@leadflow/contracts/leads/filter';
import type { ListedLead } from '@leadflow/contracts/leads/lead';
import {
  formatCompanyName,
  formatCountry,
  formatDate,
  formatPhone,
  ScoreBadge,
  Text,
} from '@leadflow/shared-ui';
import type { Column } from '@leadflow/shared-ui/app';

import { formatAmount } from '../describe-lead';
import { LastTouchCell, NameCell, NextStepCell, OwnerCell, StageCell } from '../list/lead-cells';

export type LeadColumn = Column<ListedLead> & {
  width: number;
  /** Whether the first click on its header shows the highest, or the latest. */
  startsDescending?: boolean;
};

function textColumn(
  id: string,
  header: string,
  width: number,
  read: (lead: ListedLead) => string | null,
  isRepeated?: (lead: ListedLead) => boolean,
): LeadColumn {
  return {
    id,
    header,
    width,
    sortable: isLeadSortKey(id),
    cell(lead) {
      const text = read(lead) || undefined;
      return (
        <Text
          size="sm"
          truncate
          tone={text && !isRepeated?.(lead) ? undefined : 'muted'}
          title={text}
        >
          {text ?? '—'}
        </Text>
      );
    },
  };
}

function customColumn(field: CustomField): LeadColumn {
  const isAmount = field.kind === 'number' || field.kind === 'money';
  return {
    ...textColumn(customFieldKey(field.key), field.label, 170, ({ custom }) => {
      const value = custom[field.key];
      return value === undefined ? null : writeCustomValue(value, field);
    }),
    fullHeader: field.label,
    align: isAmount ? 'end' : 'start',
    startsDescending: isAmount,
  };
}

/** Always first: it names the row, and opens it. */
export const NAME_COLUMN: LeadColumn = {
  id: 'name',
  header: 'Lead',
  width: 184,
  sortable: true,
  cell: (lead) => <NameCell lead={lead} />,
};

export const DEFAULT_COLUMN_IDS = [
  'company_name',
  'contact',
  'quality_score',
  'stage',
  'owner',
  'last_touch_at',
  'next_step_at',
];

/** Every column that can be chosen. */
export function optionalColumns(fields: readonly CustomField[], timeZone: string): LeadColumn[] {
  return [
    textColumn(
      'company_name',
      'Empresa',
      176,
      ({ company_name: name }) => name && formatCompanyName(name),
      // A lead with no person already goes by its company's name.
      ({ full_name }) => full_name === null,
    ),
    textColumn(
      'contact',
      'Contacto',
      148,
      ({ email, phone }) => email ?? (phone && formatPhone(phone)),
    ),
    {
      id: 'quality_score',
      header: 'Puntuación',
      width: 102,
      sortable: true,
      startsDescending: true,
      cell: (lead) => <ScoreBadge score={lead.quality_score} />,
    },
    { id: 'stage', header: 'Etapa', width: 122, cell: (lead) => <StageCell lead={lead} /> },
    { id: 'owner', header: 'Responsable', width: 108, cell: (lead) => <OwnerCell lead={lead} /> },
    {
      id: 'last_touch_at',
      header: 'Último contacto',
      width: 140,
      sortable: true,
      startsDescending: true,
      cell: (lead) => <LastTouchCell lead={lead} />,
    },
    {
      id: 'next_step_at',
      header: 'Próximo paso',
      width: 128,
      sortable: true,
      cell: (lead) => <NextStepCell lead={lead} />,
    },
    textColumn('title', 'Cargo', 160, (lead) => lead.title),
    textColumn('email', 'Correo', 220, (lead) => lead.email),
    textColumn('phone', 'Teléfono', 148, ({ phone }) => phone && formatPhone(phone)),
    textColumn('website', 'Sitio web', 180, (lead) => lead.website),
    textColumn('tax_id', 'Identificación fiscal', 150, (lead) => lead.tax_id),
    textColumn('industry', 'Sector', 140, (lead) => lead.industry),
    textColumn('company_size', 'Tamaño', 100, (lead) => lead.company_size),
    textColumn('city', 'Ciudad', 130, (lead) => lead.city),
    textColumn('region', 'Región', 130, (lead) => lead.region),
    textColumn('country', 'País', 110, ({ country }) => country && formatCountry(country)),
    {
      ...textColumn('deal_value', 'Importe', 150, ({ deal_value, deal_currency }) =>
        deal_value === null ? null : formatAmount(deal_value, deal_currency),
      ),
      align: 'end',
      startsDescending: true,
    },
    textColumn('lost_reason', 'Motivo de pérdida', 170, (lead) => lead.lost_reason),
    textColumn('tags', 'Etiquetas', 170, (lead) => lead.tags.join(', ')),
    textColumn('source', 'Fuente', 160, (lead) => lead.source),
    {
      ...textColumn('created_at', 'Añadido', 120, (lead) => formatDate(lead.created_at, timeZone)),
      startsDescending: true,
    },
    ...fields.map(customColumn),
  ];
}

export function sortAfterClick(column: LeadColumn, current: LeadSort): LeadSort {
  if (!isLeadSortKey(column.id)) return current;
  const descending = column.id === current.key ? !current.descending : column.startsDescending;
  return { key: column.id, descending: descending ?? false };
}
