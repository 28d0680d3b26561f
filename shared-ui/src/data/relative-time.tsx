import { useEffect, useState, type ReactElement } from 'react';
import { formatDateTime, formatRelativeTime, type DateInput } from '../format/dates';

const REFRESH_MS = 60_000;

export interface RelativeTimeProps {
  value: DateInput;
}

export function RelativeTime({ value }: RelativeTimeProps): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    setNow(Date.now());
    const timer = setInterval(() => setNow(Date.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, [value]);

  return (
    <time dateTime={new Date(value).toJSON()} title={formatDateTime(value)}>
      {formatRelativeTime(value, now)}
    </time>
  );
}
