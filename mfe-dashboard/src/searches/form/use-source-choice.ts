import { SAMPLE_SOURCE } from '@leadflow/contracts/search/searches';
import { OUTSIDE_SOURCES } from '@leadflow/contracts/sources/sources';
import { WEBSITES_SOURCE } from '@leadflow/contracts/sources/websites';
import { formatCount } from '@leadflow/shared-ui';
import { useState } from 'react';
import { useSourceHealth } from '../../health/use-health';
import { useDirectories } from '../../uploads/use-directories';

export interface SourceOption {
  id: string;
  name: string;
  hint: string;
}

export interface SourceChoice {
  isLoading: boolean;
  isSample: boolean;
  options: SourceOption[];
  isChosen: (id: string) => boolean;
  /** For `jobs.sources`: null while every real source is chosen. */
  names: string[] | null;
  setSample: (isSample: boolean) => void;
  toggle: (id: string) => void;
  restore: (names: string[] | null) => void;
}

/**
 * With no directory and no Overture, which covers every country, a company starts on the sample.
 * It leaves it when its first directory is ready.
 */
export function useSourceChoice(): SourceChoice {
  const query = useDirectories();
  const directories = (query.data ?? []).filter(({ is_sample }) => !is_sample);
  const health = useSourceHealth();
  const outside = (health.data?.sources ?? []).filter(
    ({ status }) => status !== 'unconfigured' && status !== 'disabled',
  );
  const [mode, setMode] = useState<{ isSample: boolean; directoryCount: number } | null>(null);
  const [leftOut, setLeftOut] = useState<string[]>([]);

  const options: SourceOption[] = [
    ...directories.map(({ id, name, row_count, company_id }) => ({
      id,
      name,
      hint: `${formatCount(row_count, 'registro', 'registros')}${company_id ? '' : ' · compartido'}`,
    })),
    ...outside.map(({ id, name, detail }) => ({
      id,
      name,
      hint: detail ?? OUTSIDE_SOURCES[id].hint,
    })),
  ];
  // Websites find no leads: they fill those of the other sources.
  if (options.length > 0 && health.data?.reads_websites !== false) options.push(WEBSITES_SOURCE);
  const ids = options.map(({ id }) => id);
  const chosen = ids.filter((id) => !leftOut.includes(id));
  const isLoading = query.isPending || (directories.length === 0 && !health.isFetched);
  const hasOnlySample = query.isSuccess && directories.length === 0 && !ids.includes('overture');
  const isSample =
    mode?.directoryCount === directories.length ? mode.isSample : !isLoading && hasOnlySample;
  const setSample = (value: boolean): void =>
    setMode({ isSample: value, directoryCount: directories.length });
  const realNames = chosen.length === ids.length ? null : chosen;

  return {
    isLoading,
    isSample,
    options,
    isChosen: (id) => chosen.includes(id),
    names: isSample ? [SAMPLE_SOURCE] : realNames,
    setSample,
    toggle: (id) =>
      setLeftOut(leftOut.includes(id) ? leftOut.filter((other) => other !== id) : [...leftOut, id]),
    restore(names) {
      const wantsSample = names?.includes(SAMPLE_SOURCE) ?? false;
      setSample(wantsSample);
      setLeftOut(names === null || wantsSample ? [] : ids.filter((id) => !names.includes(id)));
    },
  };
}
