import { isEmptyCriteria } from '@leadflow/contracts/search/criteria';
import type { SearchReceipt, SourceReport } from '@leadflow/contracts/search/receipt';
import { explainNoMatches, isNotUnderstood } from '@leadflow/prospecting/icp/describe-criteria';

import { reportSites } from '../sources/websites/site-tally';
import { mostLeads, type OutsideProgress, type RunState, type SearchStep } from './search-run';

type Counts = Omit<SearchReceipt, 'shortfall' | 'sources'>;

const RESUMED = 'Continuó donde terminó tu búsqueda anterior.';

function reportOf({ name, failure, wasUsed, notice, isResumed }: OutsideProgress): SourceReport {
  if (failure !== null) return { name, status: 'failed', detail: failure };
  return wasUsed
    ? { name, status: 'ok', detail: notice ?? (isResumed ? RESUMED : null) }
    : { name, status: 'skipped', detail: 'No hizo falta consultarla.' };
}

function explainShortfall(state: RunState, counts: Counts): SearchReceipt['shortfall'] {
  const { criteria, allowance, directories, outside } = state;
  if (counts.delivered >= counts.requested) return null;
  if (isEmptyCriteria(criteria)) {
    return { reason: 'not_understood', message: explainNoMatches(state) };
  }
  if (directories.length + outside.length === 0) {
    const message = 'No hay ninguna fuente donde buscar. Sube un directorio o usa el de ejemplo.';
    return { reason: 'no_sources', message };
  }
  const remarks = outside.flatMap(({ failure, notice }) => failure ?? notice ?? []);
  const wasNotAsked = outside.some(({ canDiscover, failure }) => canDiscover && failure === null);
  const isSpent = state.tally.reachable >= allowance || counts.delivered >= mostLeads(state);
  if (isSpent && (counts.remaining > 0 || wasNotAsked)) {
    const message =
      allowance === 0
        ? 'Créditos insuficientes: no tienes saldo disponible para recibir leads.'
        : `Créditos insuficientes: el saldo alcanzó para ${counts.delivered} de ${counts.requested}.`;
    return { reason: 'credits', message };
  }
  if (counts.found === 0 && !outside.some(({ isResumed }) => isResumed)) {
    const reason = isNotUnderstood(criteria) ? 'not_understood' : 'no_matches';
    return { reason, message: [explainNoMatches(state), ...remarks].join(' ') };
  }
  if (counts.unreachable) {
    const message = 'No se encontró correo ni teléfono para más coincidencias nuevas.';
    return { reason: 'no_more_matches', message: [message, ...remarks].join(' ') };
  }
  const message =
    counts.delivered === 0 && counts.found > 0
      ? 'Todas las coincidencias ya eran tuyas o están excluidas.'
      : 'No hay más coincidencias nuevas en las fuentes consultadas.';
  return { reason: 'no_more_matches', message: [message, ...remarks].join(' ') };
}

/** It adds up after every step, so a search that is cancelled or breaks has a true receipt too. */
export function receiptOf({ job, state }: SearchStep): SearchReceipt {
  const { unread, surplus, pooled, alreadyYours, excluded, duplicates, delivered } = state.tally;
  const { reachable, unreachable } = state.tally;
  const remaining = unread + surplus + pooled;
  const counts: Counts = {
    requested: job.target_count,
    found: alreadyYours + excluded + duplicates + unreachable + delivered + remaining,
    found_is_minimum:
      (state.scan?.isCountMinimum === true && !state.scan.isDone) ||
      state.outside.some(({ kind, cursor }) => kind === 'registry' && cursor !== null),
    already_yours: alreadyYours,
    excluded,
    duplicates,
    ...(state.onlyReachable && { unreachable }),
    delivered,
    remaining,
    no_place: state.scan?.unplaced ?? 0,
    charged: job.is_sample ? 0 : reachable,
    free: job.is_sample ? 0 : delivered - reachable,
  };
  return {
    ...counts,
    shortfall: state.stage === null ? explainShortfall(state, counts) : null,
    sources: [
      ...state.directories.map(({ name }): SourceReport => ({ name, status: 'ok', detail: null })),
      ...state.outside.map(reportOf),
      ...(state.sites ? reportSites(state.sites) : []),
      ...state.skipped,
    ],
  };
}
