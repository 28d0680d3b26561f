import { useSyncExternalStore, type ReactElement } from 'react';
import { formatDateTime, formatRelativeTime, type DateInput } from '../format/dates';

const REFRESH_MS = 60_000;

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, REFRESH_MS);
  return () => clearInterval(timer);
}

export interface RelativeTimeProps {
  value: DateInput;
}

export function RelativeTime({ value }: RelativeTimeProps): ReactElement {
  const text = useSyncExternalStore(subscribeToClock, () => formatRelativeTime(value));
  return (
    <time dateTime={new Date(value).toJSON()} title={formatDateTime(value)}>
      {text}
    </time>
  );
}
