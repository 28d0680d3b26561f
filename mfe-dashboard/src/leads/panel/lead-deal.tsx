import { COUNTRY_CURRENCIES, CURRENCIES } from '@leadflow/contracts/fields/currencies';
import type { LeadDetail } from '@leadflow/contracts/leads/lead';
import { DEAL_VALUE_LIMIT, MAX_LOST_REASON_LENGTH } from '@leadflow/contracts/leads/work';
import {
  callDatabase,
  refreshTables,
  retryIdempotent,
  useAccount,
  usePermission,
} from '@leadflow/shared-auth';
import { Field, Input, NumberField, Select } from '@leadflow/shared-ui/app';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { reportFailure } from '../../report-failure';

type Deal = Partial<Pick<LeadDetail, 'deal_value' | 'deal_currency' | 'lost_reason'>>;

/** Each field is saved when it is left. Until then it shows what is being typed. */
export function LeadDeal({ lead }: { lead: LeadDetail }): ReactElement {
  const canWrite = usePermission('write');
  const { company } = useAccount();
  const [draft, setDraft] = useState<Deal>({});
  const { mutate } = useMutation({
    scope: { id: 'change-lead' },
    retry: retryIdempotent,
    mutationFn: (deal: Deal) =>
      callDatabase((database) => database.from('leads').update(deal).eq('id', lead.id)),
    async onSuccess(_reply, saved) {
      await refreshTables('leads', 'lead_events');
      setDraft((typed) =>
        Object.fromEntries(
          Object.entries(typed).filter(([name, value]) => saved[name as keyof Deal] !== value),
        ),
      );
    },
    onError: reportFailure('Error actualizando el lead'),
  });

  const { deal_value: value, deal_currency, lost_reason: reason } = { ...lead, ...draft };
  // An imported amount whose currency is unknown is not given one.
  const suggested = lead.deal_value === null ? COUNTRY_CURRENCIES[company.country ?? ''] : null;
  const currency = deal_currency ?? suggested ?? null;
  const codes = [...new Set([...CURRENCIES, ...(currency ? [currency] : [])])];
  const isValid = value === null || (value >= 0 && value < DEAL_VALUE_LIMIT);
  const type = (change: Deal): void => setDraft({ ...draft, ...change });

  function save(): void {
    const deal = {
      ...(isValid && value !== lead.deal_value && { deal_value: value, deal_currency: currency }),
      ...(reason !== lead.lost_reason && { lost_reason: reason }),
    };
    if (Object.keys(deal).length > 0) mutate(deal);
  }

  // Closing the panel by keyboard removes a field without leaving it.
  const saveOnClose = useRef(save);
  useEffect(() => {
    saveOnClose.current = save;
  });
  useEffect(() => () => saveOnClose.current(), []);

  return (
    <>
      <NumberField
        label="Importe"
        value={value}
        error={isValid ? undefined : 'Escribe un importe, como 12.500,50.'}
        disabled={!canWrite}
        onChange={(deal_value) => type({ deal_value })}
        onBlur={save}
      />
      <Field label="Moneda">
        <Select
          value={currency ?? ''}
          options={[
            ...(currency ? [] : [{ value: '', label: 'Sin indicar' }]),
            ...codes.map((code) => ({ value: code, label: code })),
          ]}
          disabled={!canWrite}
          onChange={({ target }) => {
            type({ deal_currency: target.value });
            mutate({ deal_currency: target.value });
          }}
        />
      </Field>
      {(lead.stage === 'perdido' || lead.lost_reason !== null) && (
        <Field label="Motivo de pérdida">
          <Input
            value={reason ?? ''}
            maxLength={MAX_LOST_REASON_LENGTH}
            disabled={!canWrite}
            onChange={({ target }) => type({ lost_reason: target.value || null })}
            onBlur={save}
          />
        </Field>
      )}
    </>
  );
}
