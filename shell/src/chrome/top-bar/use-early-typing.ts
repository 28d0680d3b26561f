import { useEffectEvent, useLayoutEffect } from 'react';

interface Listeners {
  onEdit: (edit: (text: string) => string) => void;
  onEscape: () => void;
}

/**
 * Keeps what is typed for a dialog whose code is still on its way. The page beneath must not get
 * those keys: in Hoy, the digits of a phone number would record the outcomes of calls.
 */
export function useEarlyTyping(isWaiting: boolean, { onEdit, onEscape }: Listeners): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, altKey, metaKey } = event;
    // AltGr, which types the @ of a Spanish keyboard, arrives as Ctrl with Alt.
    if (metaKey || (ctrlKey && !altKey)) return;
    if (key === 'Escape') onEscape();
    else if (key === 'Backspace') onEdit((text) => text.slice(0, -1));
    else if (key.length === 1) onEdit((text) => text + key);
    else if (key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
  });

  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    window.addEventListener('keydown', handleKey, { capture: true });
    return () => window.removeEventListener('keydown', handleKey, { capture: true });
  }, [isWaiting]);
}
