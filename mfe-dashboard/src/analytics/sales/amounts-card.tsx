import type { CurrencyAmount } from '@leadflow/contracts/analytics/sales-report';
import { StatCard } from '@leadflow/shared-ui/app';
import { Banknote } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatAmount } from '../../leads/describe-lead';

import { FigureLink } from '../figure-links';

export interface AmountsCardProps {
  name: 'wins' | 'open';
  label: string;
  hint: string;
  amounts: CurrencyAmount[];
}

/** A line for each currency: they are never added together. */
export function AmountsCard({ name, label, hint, amounts }: AmountsCardProps): ReactElement {
  const lines = amounts.map(({ currency, amount, leads }) => (
    <div key={currency}>
      <FigureLink
        name={name}
        label={currency ? `${label} en ${currency}` : label}
        value={leads}
        scope={{ by: 'currency', value: currency }}
        text={formatAmount(amount, currency)}
      />
    </div>
  ));

  return (
    <StatCard label={label} icon={Banknote} hint={hint} value={lines.length > 0 ? lines : '—'} />
  );
}
