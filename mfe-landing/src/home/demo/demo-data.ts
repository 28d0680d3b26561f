export interface DemoLead {
  name: string;
  title: string;
  company: string;
  industry: string;
  city: string;
  email: string;
  score: number;
}

export const DEMO_LEADS: DemoLead[] = [
  {
    name: 'Diego Paredes',
    title: 'Director de operaciones',
    company: 'Pago Claro',
    industry: 'Fintech',
    city: 'Bogotá',
    email: 'diego@pagoclaro.example',
    score: 88,
  },
  {
    name: 'Elena Cordero',
    title: 'Jefa de compras',
    company: 'Clínica Almendro',
    industry: 'Salud',
    city: 'Valencia',
    email: 'elena@almendro.example',
    score: 74,
  },
  {
    name: 'Valeria Montoya',
    title: 'Directora de tecnología',
    company: 'Cauce Software',
    industry: 'Software',
    city: 'Medellín',
    email: 'valeria@cauce.example',
    score: 96,
  },
  {
    name: 'Óscar Ibáñez',
    title: 'Analista de riesgos',
    company: 'Crédito Ágil',
    industry: 'Fintech',
    city: 'Monterrey',
    email: 'oscar@creditoagil.example',
    score: 66,
  },
  {
    name: 'Renata Fuentes',
    title: 'Gerente comercial',
    company: 'Nodo Datos',
    industry: 'Software',
    city: 'Santiago',
    email: 'renata@nododatos.example',
    score: 82,
  },
];

export const DEMO_COUNTERS = [
  { label: 'Leads totales', target: 1247, step: 23, suffix: '' },
  { label: 'Leads enriquecidos', target: 1089, step: 19, suffix: '' },
  { label: 'Calidad promedio', target: 84, step: 2, suffix: '%' },
  { label: 'Créditos disponibles', target: 2340, step: 47, suffix: '' },
];

export const DEMO_STAGES = [
  'Validación',
  'Descubrimiento',
  'Enriquecimiento',
  'Apollo',
  'Finalización',
];

// Each starts at some progress, below zero if it has to wait its turn.
const WORKFLOWS = [
  { name: 'Software en Antioquia', start: 100, totalLeads: 420 },
  { name: 'Fintech en Ciudad de México', start: 45, totalLeads: 310 },
  { name: 'Clínicas privadas en Madrid', start: -20, totalLeads: 180 },
];

const TICKS_PER_PERCENT = 8;

export const LAST_COUNTER_TICK = Math.max(
  ...DEMO_COUNTERS.map(({ target, step }) => Math.ceil(target / step)),
);
export const LAST_TICK = Math.max(...WORKFLOWS.map(({ start }) => 100 - start)) * TICKS_PER_PERCENT;

export interface DemoWorkflow {
  name: string;
  status: 'completado' | 'en_proceso' | 'pendiente';
  progress: number;
  leads: number;
  /** An index into `DEMO_STAGES`, or one step outside it before the start and after the end. */
  stage: number;
}

export function workflowsAt(tick: number): DemoWorkflow[] {
  return WORKFLOWS.map(({ name, start, totalLeads }) => {
    const progress = Math.min(Math.max(start + Math.floor(tick / TICKS_PER_PERCENT), 0), 100);
    const leads = Math.round((totalLeads * progress) / 100);
    if (progress === 0) return { name, status: 'pendiente', progress, leads, stage: -1 };
    const stage = Math.floor((progress / 100) * DEMO_STAGES.length);
    return { name, status: progress === 100 ? 'completado' : 'en_proceso', progress, leads, stage };
  });
}
