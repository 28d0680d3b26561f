import { type RefObject, useEffect, useRef } from 'react';

/** Moves the row alone: `scrollIntoView` could move the page too. */
function centreCurrentTab(row: HTMLElement): void {
  const tab = row.querySelector<HTMLElement>('[aria-current="page"], [aria-selected="true"]');
  if (tab) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
}

/** For a row of tabs that may be too narrow for them all: keeps the current one in sight. */
export function useCentredTab<Row extends HTMLElement>(current: string): RefObject<Row | null> {
  const row = useRef<Row>(null);
  useEffect(() => {
    const element = row.current;
    if (!element) return undefined;
    // An observer also reports once when it starts, which covers the change of tab.
    const observer = new ResizeObserver(() => centreCurrentTab(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [current]);
  return row;
}
