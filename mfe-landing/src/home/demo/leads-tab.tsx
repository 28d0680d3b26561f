import {
  Button,
  downloadFile,
  formatCount,
  Row,
  SegmentedControl,
  Stack,
  toast,
} from '@leadflow/shared-ui';
import { ArrowDown, ArrowUp, Download, ListFilter, Plus } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';

import { DEMO_LEADS, type DemoLead } from './demo-data';
import { LeadRow } from './lead-row';

const ALL = 'Todas';
const INDUSTRIES = [ALL, ...new Set(DEMO_LEADS.map(({ industry }) => industry))].map((value) => ({
  value,
  label: value,
}));

/** The sample's values hold no commas or quotes. The byte order mark is for Excel. */
function toCsv(leads: DemoLead[]): string {
  const rows = leads.map(({ name, title, company, industry, city, email, score }) =>
    [name, title, company, industry, city, email, score].join(),
  );
  return ['\uFEFFNombre,Cargo,Empresa,Industria,Ciudad,Correo,Puntuación', ...rows].join('\r\n');
}

// Memoised, because the demo's clock renders its parent twenty times a second.
export const LeadsTab = memo(function LeadsTab(): ReactElement {
  // Undefined while the filter is closed.
  const [industry, setIndustry] = useState<string>();
  const [order, setOrder] = useState<'highest' | 'lowest'>();
  const [inCrm, setInCrm] = useState<DemoLead[]>([]);

  const leads = DEMO_LEADS.filter((lead) => [undefined, ALL, lead.industry].includes(industry));
  if (order) leads.sort((a, b) => (order === 'highest' ? b.score - a.score : a.score - b.score));

  function addToCrm(): void {
    const added = leads.filter((lead) => !inCrm.includes(lead));
    setInCrm([...inCrm, ...added]);
    const title =
      added.length === 0
        ? 'Estos leads ya estaban en el CRM de ejemplo'
        : `${formatCount(added.length, 'lead añadido', 'leads añadidos')} al CRM de ejemplo`;
    toast.success(title, { id: 'demo-crm' });
  }

  return (
    <Stack gap={12}>
      <Row>
        <Button
          size="sm"
          icon={ListFilter}
          aria-expanded={industry !== undefined}
          onClick={() => setIndustry(industry === undefined ? ALL : undefined)}
        >
          Filtrar por industria
        </Button>
        <Button
          size="sm"
          icon={order === 'lowest' ? ArrowUp : ArrowDown}
          onClick={() => setOrder(order === 'highest' ? 'lowest' : 'highest')}
        >
          Ordenar por puntuación
        </Button>
        <Button
          size="sm"
          icon={Download}
          onClick={() => downloadFile(toCsv(leads), 'leads-de-ejemplo.csv', 'text/csv')}
        >
          Exportar CSV
        </Button>
        <Button size="sm" icon={Plus} onClick={addToCrm}>
          Añadir a CRM
        </Button>
      </Row>
      {industry !== undefined && (
        <SegmentedControl
          label="Industria"
          options={INDUSTRIES}
          value={industry}
          onChange={setIndustry}
        />
      )}
      <Stack as="ul" gap={0} aria-label="Leads de ejemplo">
        {leads.map((lead) => (
          <LeadRow key={lead.email} lead={lead} isInCrm={inCrm.includes(lead)} />
        ))}
      </Stack>
    </Stack>
  );
});
