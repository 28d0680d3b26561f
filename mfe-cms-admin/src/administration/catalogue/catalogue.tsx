import { Button, formatCurrency, formatNumber, Stack } from '@leadflow/shared-ui';
import { type Column, DataTable, QueryState, Section, StatusBadge } from '@leadflow/shared-ui/app';
import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Pack, type PackDraft, type Plan, usePacks, usePlans } from './catalogue-requests';
import { PackDialog } from './pack-dialog';
import { PlanDialog } from './plan-dialog';

const NEW_PACK: PackDraft = { name: '', credits: 100, price: 15, active: true };

type PlanNumber = Exclude<keyof Plan, 'id' | 'name'>;

function limitColumn(id: PlanNumber, header: string): Column<Plan> {
  const cell = ({ [id]: limit }: Plan): string =>
    limit === null ? 'Sin límite' : formatNumber(limit);
  return { id, header, align: 'end', cell };
}

function priceColumn(id: PlanNumber, header: string): Column<Plan> {
  const cell = ({ [id]: price }: Plan): string => (price === null ? '—' : formatCurrency(price));
  return { id, header, align: 'end', cell };
}

const PLAN_COLUMNS: Column<Plan>[] = [
  { id: 'name', header: 'Plan', cell: ({ name }) => name },
  limitColumn('monthly_credits', 'Créditos al mes'),
  limitColumn('max_users', 'Usuarios'),
  limitColumn('max_active_searches', 'Búsquedas activas'),
  priceColumn('monthly_price', 'Mensual'),
  priceColumn('annual_price', 'Anual, por mes'),
];

const PACK_COLUMNS: Column<Pack>[] = [
  { id: 'name', header: 'Paquete', cell: ({ name }) => name },
  { id: 'credits', header: 'Créditos', align: 'end', cell: ({ credits }) => formatNumber(credits) },
  { id: 'price', header: 'Precio', align: 'end', cell: ({ price }) => formatCurrency(price) },
  {
    id: 'active',
    header: 'Estado',
    cell: ({ active }) => (
      <StatusBadge tone={active ? 'success' : 'neutral'}>
        {active ? 'A la venta' : 'Retirado'}
      </StatusBadge>
    ),
  },
];

export function Catalogue(): ReactElement {
  const plans = usePlans();
  const packs = usePacks();
  const [plan, setPlan] = useState<Plan>();
  const [pack, setPack] = useState<PackDraft>();

  return (
    <Stack gap={24}>
      <Section title="Planes" description="Elige uno para editar sus límites y sus precios.">
        <QueryState query={plans}>
          {(rows) => (
            <DataTable
              label="Planes"
              columns={PLAN_COLUMNS}
              rows={rows}
              getRowId={({ id }) => id}
              onRowClick={setPlan}
            />
          )}
        </QueryState>
      </Section>
      <Section
        title="Paquetes de créditos"
        description="Un cambio de precio no afecta a los pedidos ya hechos."
        actions={
          <Button icon={Plus} onClick={() => setPack(NEW_PACK)}>
            Nuevo paquete
          </Button>
        }
      >
        <QueryState query={packs}>
          {(rows) => (
            <DataTable
              label="Paquetes"
              columns={PACK_COLUMNS}
              rows={rows}
              getRowId={({ id }) => id}
              onRowClick={setPack}
            />
          )}
        </QueryState>
      </Section>
      {plan && <PlanDialog plan={plan} onClose={() => setPlan(undefined)} />}
      {pack && <PackDialog pack={pack} onClose={() => setPack(undefined)} />}
    </Stack>
  );
}
