import type { FoundLeads } from '@leadflow/contracts/leads/found-leads';
import { LEAD_STAGE_LABELS } from '@leadflow/contracts/leads/stages';
import { callDatabase, useFeature } from '@leadflow/shared-auth';
import { foldText, formatCompanyName } from '@leadflow/shared-ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Building2, List, Plus, Puzzle, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';

import type { NavigationItem } from '../navigation/navigation-item';
import { useCommands } from '../slots/commands';
import { leadPath, nameLead } from './name-lead';
import { usePaused } from './use-paused';

const TYPING_PAUSE_MS = 100;
const SHORTEST_QUERY = 2;

export interface Option {
  key: string;
  group: string;
  icon: ReactNode;
  label: string;
  detail?: string | null;
  badge?: string;
  run: () => void;
}

export interface OptionSources {
  navigation: NavigationItem[];
  /** Missing for a member who can only read. */
  onAddLead: ((text: string) => void) | undefined;
}

interface Options {
  options: Option[];
  /** The leads shown are still those of an earlier text. */
  isSearching: boolean;
  error: Error | null;
}

/** Each typed word starts a word of the label, so that "ana" offers no "Ventana". */
function matches(label: string, text: string): boolean {
  const words = foldText(label).split(/\s+/);
  return foldText(text)
    .split(/\s+/)
    .every((typed) => words.some((word) => word.startsWith(typed)));
}

async function findLeads(query: string): Promise<FoundLeads> {
  const found: unknown = await callDatabase((database) => database.rpc('find_leads', { query }));
  return found as FoundLeads;
}

function useCommandOptions({ navigation, onAddLead }: OptionSources): Option[] {
  const navigate = useNavigate();
  const commands = useCommands();
  const group = 'Comandos';
  return [
    ...(onAddLead
      ? [{ key: 'add', group, icon: <Plus />, label: 'Nuevo lead', run: () => onAddLead('') }]
      : []),
    ...commands.map(({ key, label, icon: Icon = Puzzle, run }) => ({
      key,
      group,
      icon: <Icon />,
      label,
      run,
    })),
    ...navigation.map(({ path, label, icon }) => ({
      key: path,
      group: 'Ir a',
      icon,
      label,
      run: () => void navigate(path),
    })),
  ];
}

export function useOptions(text: string, sources: OptionSources): Options {
  const navigate = useNavigate();
  const commands = useCommandOptions(sources).filter(({ label }) => matches(label, text));
  const canSearch = useFeature('leads') && text.length >= SHORTEST_QUERY;
  const query = usePaused(text, TYPING_PAUSE_MS);
  const { data, error, isPending, isPlaceholderData } = useQuery({
    queryKey: ['find-leads', query],
    queryFn: () => findLeads(query),
    enabled: canSearch && query.length >= SHORTEST_QUERY,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (!canSearch) return { options: commands, isSearching: false, error: null };

  const goTo = (path: string) => (): void => void navigate(path);
  const leads = (data?.leads ?? []).map((lead): Option => {
    const { name, detail } = nameLead(lead);
    return {
      key: lead.id,
      group: 'Leads',
      icon: <UserRound />,
      label: name,
      detail: lead.note ? `Nota: ${lead.note}` : detail,
      badge: lead.is_sample ? 'Ejemplo' : LEAD_STAGE_LABELS[lead.stage],
      run: goTo(leadPath(lead)),
    };
  });
  const organisations = (data?.organisations ?? []).map(({ id, company_name, tax_id }): Option => ({
    key: id,
    group: 'Empresas',
    icon: <Building2 />,
    label: formatCompanyName(company_name),
    detail: tax_id,
    run: goTo(`/dashboard/leads/empresas/${id}`),
  }));

  // Commands are known at once. Put first, they do not move when the leads arrive.
  const options = [...commands, ...leads, ...organisations];
  if (data?.leads.some(({ is_sample }) => !is_sample)) {
    const run = goTo(`/dashboard/leads?q=${encodeURIComponent(text)}`);
    options.push({ key: 'all', group: 'Más', icon: <List />, label: 'Ver todos en la lista', run });
  }
  const { onAddLead } = sources;
  if (onAddLead && data) {
    const label = `Añadir «${text}» como lead`;
    options.push({ key: 'new', group: 'Más', icon: <Plus />, label, run: () => onAddLead(text) });
  }
  const isSearching = !error && (query !== text || isPending || isPlaceholderData);
  return { options, isSearching, error };
}
