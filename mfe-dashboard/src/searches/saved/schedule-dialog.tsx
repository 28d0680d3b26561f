import { type IcpSchedule, MAX_SCHEDULED_CREDITS } from '@leadflow/contracts/search/schedules';
import { errorMessage, useAccount } from '@leadflow/shared-auth';
import { Alert, Button, formatNumber, Grid } from '@leadflow/shared-ui';
import { Checkbox, Field, Fieldset, NumberField, Select } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';
import { useMembers } from '../../leads/use-members';
import type { SavedIcp } from './saved-icp-requests';
import { type StoredSchedule, useSaveSchedule } from './schedule-requests';
import { spellHour, WEEKDAYS } from './schedule-words';

interface ScheduleDialogProps {
  icp: SavedIcp;
  schedule: StoredSchedule | undefined;
  onClose: () => void;
}

const DEFAULT_HOUR = 8;
const SHORTEST_MONTH = 28;

const FREQUENCIES = [
  { value: 'weekly', label: 'Semanal' },
  { value: 'monthly', label: 'Mensual' },
];
const DAYS = {
  weekly: WEEKDAYS.map((label, index) => ({ value: String(index + 1), label })),
  monthly: Array.from({ length: 31 }, (_, index) => ({
    value: String(index + 1),
    label: String(index + 1),
  })),
};
const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  value: String(hour),
  label: spellHour(hour),
}));

function frequencyOf(value: string | undefined): IcpSchedule['frequency'] {
  return value === 'monthly' ? 'monthly' : 'weekly';
}

export function ScheduleDialog({ icp, schedule, onClose }: ScheduleDialogProps): ReactElement {
  const { company } = useAccount();
  const { members } = useMembers();
  const save = useSaveSchedule(icp.id);
  const [frequency, setFrequency] = useState(frequencyOf(schedule?.frequency));
  const [day, setDay] = useState(schedule?.day ?? 1);
  const [hour, setHour] = useState(schedule?.hour ?? DEFAULT_HOUR);
  const [cap, setCap] = useState<number | null>(schedule?.max_credits ?? icp.target_count);
  const [sellerIds, setSellerIds] = useState(schedule?.seller_ids ?? []);
  const isCapValid =
    cap !== null && Number.isInteger(cap) && cap >= 1 && cap <= MAX_SCHEDULED_CREDITS;
  // Until the team has loaded, every seller would seem to have left.
  const isReady = members.length > 0;

  function submit(): void {
    if (!isCapValid) return;
    const seller_ids = sellerIds.filter((id) => members.some((member) => member.id === id));
    save.mutate({ frequency, day, hour, max_credits: cap, seller_ids }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      onClose={onClose}
      title={`Programar «${icp.name}»`}
      description={`Se ejecutará sola, en tu nombre, con la hora de tu empresa (${company.time_zone}).`}
      otherAction={
        schedule && (
          <Button
            variant="ghost"
            disabled={save.isPending}
            onClick={() => save.mutate(null, { onSuccess: onClose })}
          >
            Quitar programación
          </Button>
        )
      }
      submitLabel={schedule?.next_run_on === null ? 'Guardar y reanudar' : 'Guardar'}
      submitDisabled={!isReady}
      isSaving={save.isPending}
      onSubmit={submit}
    >
      {save.error && <Alert tone="danger">{errorMessage(save.error)}</Alert>}
      <Grid min={130} gap={12}>
        <Field label="Frecuencia">
          <Select
            options={FREQUENCIES}
            value={frequency}
            onChange={({ target }) => {
              setFrequency(frequencyOf(target.value));
              setDay(1);
            }}
          />
        </Field>
        <Field label="Día" hint={day > SHORTEST_MONTH && 'O el último, si el mes es más corto.'}>
          <Select
            options={DAYS[frequency]}
            value={day}
            onChange={({ target }) => setDay(Number(target.value))}
          />
        </Field>
        <Field label="Hora">
          <Select
            options={HOURS}
            value={hour}
            onChange={({ target }) => setHour(Number(target.value))}
          />
        </Field>
      </Grid>
      <NumberField
        label="Tope de créditos por ejecución"
        hint="Cada vez pide ese número de leads nuevos, así que nunca gasta más."
        error={!isCapValid && `Escribe un número entre 1 y ${formatNumber(MAX_SCHEDULED_CREDITS)}.`}
        value={cap}
        onChange={setCap}
      />
      <Fieldset
        legend="Repartir entre"
        hint="Reciben una empresa cada uno, por turnos. Si no eliges a nadie, llegan sin asignar."
      >
        {members.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={sellerIds.includes(id)}
            onChange={({ target }) =>
              setSellerIds(
                target.checked ? [...sellerIds, id] : sellerIds.filter((other) => other !== id),
              )
            }
          />
        ))}
      </Fieldset>
    </FormDialog>
  );
}
