import type { LeadAnalytics, LeadGroup } from '@leadflow/contracts/leads/stats';

import { addDays } from '../calendar/company-days';
import { groupBy, inStages } from '../simulation/simulated-groups';
import {
  averageScore,
  SIMULATED_ICP,
  SIMULATED_LEADS,
  type SimulatedLead,
} from '../simulation/simulated-leads';

function summarise(key: string | null, leads: SimulatedLead[]): LeadGroup {
  const count = (...stages: string[]): number => inStages(leads, ...stages).length;

  return {
    key,
    leads: leads.length,
    enriched: leads.length,
    average_score: averageScore(leads),
    contacted: count('contactado', 'calificado', 'ganado', 'perdido'),
    qualified: count('calificado', 'ganado'),
    won: count('ganado'),
    lost: count('perdido'),
  };
}

function summariseBy(keyOf: (lead: SimulatedLead) => string): LeadGroup[] {
  return groupBy(SIMULATED_LEADS, keyOf)
    .map(([key, leads]) => summarise(key, leads))
    .toSorted((first, second) => second.leads - first.leads);
}

/** What Analítica would show for the simulated leads, over the last 30 days. */
export function simulateAnalytics(today: string): LeadAnalytics {
  const totals = summarise(null, SIMULATED_LEADS);

  return {
    first_day: addDays(today, -29),
    last_day: today,
    step: 'day',
    totals,
    credits: totals.leads,
    credits_per_won_lead: totals.leads / totals.won,
    periods: summariseBy(({ daysAgo }) => addDays(today, -daysAgo)),
    scores: summariseBy(({ score }) => String(score - (score % 10))),
    industries: summariseBy(({ industry }) => industry),
    places: summariseBy(({ city }) => `CO|${city}`),
    sources: summariseBy(() => 'Simulación'),
    searches: [{ ...totals, name: SIMULATED_ICP, credits: totals.leads }],
    owners: summariseBy(({ owner }) => owner).map((group) => ({ ...group, name: group.key })),
  };
}
