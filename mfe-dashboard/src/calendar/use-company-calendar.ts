import { useAccount } from '@leadflow/shared-auth';
import { useEffect, useState } from 'react';

import { dayOf } from './company-days';

const CHECK_MILLISECONDS = 60_000;

export interface CompanyCalendar {
  timeZone: string;
  today: string;
}

/** `today` moves on at midnight, in a tab that was left open. */
export function useCompanyCalendar(): CompanyCalendar {
  const timeZone = useAccount().company.time_zone;
  const [now, setNow] = useState(() => new Date());

  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), CHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);

  return { timeZone, today: dayOf(now, timeZone) };
}
