import { toast } from '@leadflow/shared-ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useNavigate } from 'react-router-dom';

import type { Notification } from './use-notifications';

const MOST_AT_ONCE = 3;

const TOASTS: Record<string, typeof toast.info | undefined> = {
  job_completed: toast.success,
  job_failed: toast.error,
};

/** Announces what arrives while the page is open, and not what was already waiting. */
export function useNotificationToasts(latest: Notification[] | undefined): void {
  const navigate = useNavigate();
  const known = useRef<Set<string>>(null);

  const announce = useEffectEvent(({ id, type, title, message, link }: Notification) => {
    (TOASTS[type] ?? toast.info)(title, {
      // A page that reports the same event under its link shows one toast, not two.
      id: link ?? id,
      description: message,
      action: link === null ? undefined : { label: 'Ver', onClick: () => void navigate(link) },
    });
  });

  useEffect(() => {
    if (!latest) return;
    const seen = known.current;
    known.current = new Set([...(seen ?? []), ...latest.map(({ id }) => id)]);
    if (!seen) return;
    // Deleting one lets an old one into the list, but only at its end.
    const firstSeen = latest.findIndex(({ id }) => seen.has(id));
    const arrivals = latest.slice(0, firstSeen === -1 ? undefined : firstSeen);
    for (const arrival of arrivals.slice(0, MOST_AT_ONCE).toReversed()) {
      if (!arrival.read) announce(arrival);
    }
  }, [latest]);
}
