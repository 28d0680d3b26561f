import type { TodayItem } from '@leadflow/contracts/leads/today';
import { refreshTables, useMutationOnce } from '@leadflow/shared-auth';
import { useState } from 'react';

import { leadName } from '../leads/describe-lead';
import { reportFailure } from '../report-failure';
import type { ItemChange } from './item-changes';
import { TODAY_TABLES } from './today-queries';

interface ChangeOfItem extends ItemChange {
  item: TodayItem;
  /** The queue when it was made, which a live update may outrun. */
  before: TodayItem[];
}

export interface ItemChanges {
  make: (change: ChangeOfItem) => void;
  isSaving: boolean;
  /** What was last done. It is no toast, which would cover the next item on a phone. */
  message: string;
  /** Takes back the latest change, while there is one. */
  undo: (() => void) | undefined;
}

interface Listeners {
  onDone: (item: TodayItem, before: TodayItem[]) => Promise<void>;
  onUndone: (item: TodayItem) => void;
}

export function useItemChange({ onDone, onUndone }: Listeners): ItemChanges {
  const [latest, setLatest] = useState<ChangeOfItem>();
  const [message, setMessage] = useState('');

  const undoing = useMutationOnce({
    mutationFn: (change: ChangeOfItem) => change.undo(),
    async onSuccess(_result, { item }) {
      await refreshTables(...TODAY_TABLES);
      setLatest(undefined);
      onUndone(item);
      setMessage('Deshecho.');
    },
    onError: reportFailure('No se pudo deshacer'),
  });

  const making = useMutationOnce({
    mutationFn: (change: ChangeOfItem) => change.apply(),
    async onSuccess(_result, change) {
      await onDone(change.item, change.before);
      setLatest(change);
      const detail = change.detail ? ` ${change.detail}` : '';
      setMessage(`${leadName(change.item.lead)}: ${change.title.toLowerCase()}.${detail}`);
    },
    onError: reportFailure('No se pudo guardar'),
  });

  return {
    make: making.mutate,
    message,
    isSaving: making.isPending || undoing.isPending,
    undo: latest && ((): void => undoing.mutate(latest)),
  };
}
