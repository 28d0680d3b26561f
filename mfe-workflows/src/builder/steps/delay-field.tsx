import { type ReactElement, useState } from 'react';

import { DELAY_UNITS, naturalUnit } from '../../vocabulary/labels';
import { ChoiceField, NumberField, StyledFieldRow } from '../controls';

const UNIT_OPTIONS = DELAY_UNITS.map(({ minutes, many }) => ({
  value: String(minutes),
  label: many,
}));

interface DelayFieldProps {
  label: string;
  error: string | undefined;
  minutes: number;
  onChange: (minutes: number) => void;
}

/** An empty amount is no delay. */
export function DelayField({ label, error, minutes, onChange }: DelayFieldProps): ReactElement {
  const [unit, setUnit] = useState<number>(naturalUnit(minutes).minutes);
  const [isEmpty, setIsEmpty] = useState(false);
  const amount = isEmpty ? Number.NaN : minutes / unit;

  function change(nextAmount: number, nextUnit: number): void {
    setUnit(nextUnit);
    setIsEmpty(Number.isNaN(nextAmount));
    onChange(nextAmount * nextUnit || 0);
  }

  return (
    <StyledFieldRow>
      <NumberField
        label={label}
        error={error}
        value={amount}
        onChange={(next) => change(next, unit)}
      />
      <ChoiceField
        label="Unidad"
        options={UNIT_OPTIONS}
        value={String(unit)}
        onChange={(next) => change(amount, Number(next))}
      />
    </StyledFieldRow>
  );
}
