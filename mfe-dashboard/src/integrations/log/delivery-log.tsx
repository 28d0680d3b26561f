import {
  CRM_PROVIDERS,
  type DeliveryStatus,
  type DeliverySummary,
  PROVIDER_NAMES,
  WEBHOOK_EVENT_LABELS,
} from '@leadflow/contracts/connections/integrations';
import { formatCount, Row, Stack, Text, TextLink, type Tone } from '@leadflow/shared-ui';
import {
  type Column,
  DataTable,
  EmptyState,
  Field,
  Pager,
  QueryState,
  RelativeTime,
  Select,
  StatusBadge,
} from '@leadflow/shared-ui/app';
import { ScrollText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { styled } from 'styled-components';
import { leadPath } from '../../leads/describe-lead';

import { useIntegrations } from '../use-integrations';
import { type DeliveryFilter, useDeliveries } from './use-deliveries';

const STATUSES: Record<DeliveryStatus, { label: string; tone: Tone }> = {
  sent: { label: 'Enviado', tone: 'success' },
  failed: { label: 'Fallido', tone: 'danger' },
  unknown: { label: 'Sin confirmar', tone: 'warning' },
  skipped: { label: 'Omitido', tone: 'neutral' },
  pending: { label: 'Pendiente', tone: 'info' },
  held: { label: 'Retenido', tone: 'warning' },
  sending: { label: 'Enviando', tone: 'info' },
};

const STATUS_OPTIONS = [
  { value: '', label: 'Todos los estados' },
  ...Object.entries(STATUSES).map(([value, { label }]) => ({ value, label })),
];

const PROVIDER_OPTIONS = [
  { value: '', label: 'Todos los destinos' },
  ...([...CRM_PROVIDERS, 'smtp', 'webhook'] as const).map((value) => ({
    value,
    label: PROVIDER_NAMES[value],
  })),
];

/** A long detail beside it must not squeeze it. */
const StyledDestination = styled.span`
  display: inline-grid;
  min-width: 130px;
  line-height: 1.4;
  overflow-wrap: anywhere;
  vertical-align: middle;
`;

function describeCause({ event_type, is_manual }: DeliverySummary): string {
  if (event_type) return WEBHOOK_EVENT_LABELS[event_type];
  return is_manual ? 'A mano' : 'Desde un workflow';
}

function Destination({ delivery }: { delivery: DeliverySummary }): ReactElement {
  const { provider, integration_id } = delivery;
  const { data: integrations } = useIntegrations();
  const name = integrations?.find(({ id }) => id === integration_id)?.name;
  return (
    <StyledDestination>
      <Text as="span" weight="medium">
        {name ?? PROVIDER_NAMES[provider]}
      </Text>
      <Text as="span" size="xs" tone="muted">
        {describeCause(delivery)}
      </Text>
    </StyledDestination>
  );
}

const COLUMNS: Column<DeliverySummary>[] = [
  {
    id: 'lead',
    header: 'Lead',
    cell: ({ lead_id, lead_name }) =>
      lead_id === null ? (
        '—'
      ) : (
        <TextLink to={leadPath(lead_id)}>{lead_name ?? 'Sin nombre'}</TextLink>
      ),
  },
  {
    id: 'provider',
    header: 'Destino',
    cell: (delivery) => <Destination delivery={delivery} />,
  },
  {
    id: 'status',
    header: 'Estado',
    cell: ({ status }) => (
      <StatusBadge tone={STATUSES[status].tone}>{STATUSES[status].label}</StatusBadge>
    ),
  },
  {
    id: 'detail',
    header: 'Detalle',
    cell: ({ detail, attempts }) => (
      <Text size="sm" tone="muted">
        {detail}
        {attempts > 1 && ` (${formatCount(attempts, 'intento', 'intentos')})`}
      </Text>
    ),
  },
  {
    id: 'time',
    header: 'Cuándo',
    align: 'end',
    cell: (row) => <RelativeTime value={row.finished_at ?? row.created_at} />,
  },
];

export function DeliveryLog(): ReactElement {
  const [filter, setFilter] = useState<DeliveryFilter>({ provider: '', status: '', page: 0 });
  const query = useDeliveries(filter);
  const { provider, status, page } = filter;

  return (
    <Stack gap={12}>
      <Row>
        <Field label="Destino" hideLabel>
          <Select
            options={PROVIDER_OPTIONS}
            value={provider}
            onChange={({ target }) => setFilter({ provider: target.value, status, page: 0 })}
          />
        </Field>
        <Field label="Estado" hideLabel>
          <Select
            options={STATUS_OPTIONS}
            value={status}
            onChange={({ target }) => setFilter({ provider, status: target.value, page: 0 })}
          />
        </Field>
      </Row>
      <QueryState query={query} errorTitle="No se pudo cargar el registro">
        {({ deliveries, hasNext }) => (
          <DataTable
            label="Registro de envíos"
            columns={COLUMNS}
            rows={deliveries}
            getRowId={({ id }) => id}
            empty={
              <EmptyState
                icon={ScrollText}
                title={provider || status ? 'Ningún envío coincide' : 'Todavía no hay envíos'}
                description="Aquí aparece cada correo, llamada a un webhook y envío a tu CRM."
              />
            }
            footer={
              (page > 0 || hasNext) && (
                <Pager
                  summary={`Página ${page + 1}`}
                  hasPrevious={page > 0}
                  hasNext={hasNext}
                  onPrevious={() => setFilter({ ...filter, page: page - 1 })}
                  onNext={() => setFilter({ ...filter, page: page + 1 })}
                />
              )
            }
          />
        )}
      </QueryState>
    </Stack>
  );
}
