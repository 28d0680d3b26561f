import { COUNTRY_CURRENCIES, CURRENCIES } from '@leadflow/contracts/fields/currencies';
import type { ListedLead } from '@leadflow/contracts/leads/lead';
import { DEAL_VALUE_LIMIT, MAX_LOST_REASON_LENGTH } from '@leadflow/contracts/leads/work';
import { useAccount } from '@leadflow/shared-auth';
import { Grid, Row } from '@leadflow/shared-ui';
import { Chip, Field, Input, NumberField, Select } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useCallback, useState } from 'react';

import type { ChangeDialogProps } from './bulk/change-dialog-props';

/** Offered so that a team writes each reason one way, and Analítica can count them. */
const USUAL_REASONS = [
  'No le interesa',
  'Precio',
  'Eligió a otro',
  'No es el momento',
  'No responde',
];

export type Deal = Pick<ListedLead, 'deal_value' | 'deal_currency'>;

export function WonDialog({
  deal,
  subject,
  onApply,
  onClose,
}: ChangeDialogProps & { deal: Deal }): ReactElement {
  const { company } = useAccount();
  // An imported amount whose currency is unknown is not given one.
  const suggested = deal.deal_value === null ? COUNTRY_CURRENCIES[company.country ?? ''] : null;
  const [amount, setAmount] = useState(deal.deal_value);
  const [currency, setCurrency] = useState(deal.deal_currency ?? suggested ?? '');
  const codes = [...new Set([...CURRENCIES, deal.deal_currency ?? []].flat())];
  const isValid = amount === null || (amount >= 0 && amount < DEAL_VALUE_LIMIT);
  const markAsFirst = useCallback((input: HTMLInputElement | null): void => {
    input?.toggleAttribute('data-autofocus', true);
  }, []);

  function submit(): void {
    const deal_currency = amount === null ? deal.deal_currency : currency || null;
    onApply({ action: 'stage', value: 'ganado', deal_value: amount, deal_currency });
    onClose();
  }

  return (
    <FormDialog
      size="sm"
      title="¿Por cuánto se ganó?"
      description={subject}
      submitLabel="Marcar como ganado"
      submitDisabled={!isValid}
      onSubmit={submit}
      onClose={onClose}
    >
      <Grid min={140} gap={12}>
        <NumberField
          ref={markAsFirst}
          label="Importe ganado"
          hint="Puedes dejarlo en blanco."
          value={amount}
          error={isValid ? undefined : 'Escribe un importe, como 12.500,50.'}
          onChange={setAmount}
        />
        <Field label="Moneda">
          <Select
            placeholder="Sin indicar"
            options={codes.map((code) => ({ value: code, label: code }))}
            value={currency}
            onChange={({ target }) => setCurrency(target.value)}
          />
        </Field>
      </Grid>
    </FormDialog>
  );
}

export function LostDialog({ subject, onApply, onClose }: ChangeDialogProps): ReactElement {
  const [reason, setReason] = useState('');

  function submit(): void {
    onApply({ action: 'stage', value: 'perdido', lost_reason: reason.trim() || null });
    onClose();
  }

  return (
    <FormDialog
      size="sm"
      title="¿Por qué se perdió?"
      description={subject}
      submitLabel="Marcar como perdido"
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Motivo" hint="Puedes dejarlo en blanco.">
        <Input
          data-autofocus
          maxLength={MAX_LOST_REASON_LENGTH}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      </Field>
      <Row role="group" aria-label="Motivos habituales">
        {USUAL_REASONS.map((usual) => (
          <Chip key={usual} selected={usual === reason} onClick={() => setReason(usual)}>
            {usual}
          </Chip>
        ))}
      </Row>
    </FormDialog>
  );
}
