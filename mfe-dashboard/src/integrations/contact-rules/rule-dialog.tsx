import {
  type ContactRule,
  type OpeningHours,
  OTHER_COUNTRIES,
} from '@leadflow/contracts/mailboxes/contact-rules';
import { errorMessage } from '@leadflow/shared-auth';
import { Alert, formatCountry, Row, Text } from '@leadflow/shared-ui';
import { Checkbox, Fieldset, Input, Switch } from '@leadflow/shared-ui/app';
import { FormDialog } from '@leadflow/shared-ui/overlays';
import { type ReactElement, useState } from 'react';

import { useSaveRule } from './use-contact-rules';

const DAYS = [
  ['weekdays', 'De lunes a viernes'],
  ['saturday', 'Sábados'],
  ['sunday', 'Domingos'],
] as const;

const MORNING: OpeningHours = { from: '09:00', to: '14:00' };
const END_OF_DAY = '24:00';

export function ruleName(country: string): string {
  return country === OTHER_COUNTRIES ? 'Los demás países' : formatCountry(country);
}

interface DayHoursProps {
  label: string;
  hours: OpeningHours | null;
  onChange: (hours: OpeningHours | null) => void;
}

/** A time field has no 24:00, so as an end it shows 00:00. */
function DayHours({ label, hours, onChange }: DayHoursProps): ReactElement {
  return (
    <Row justify="between">
      <Checkbox
        label={label}
        checked={hours !== null}
        onChange={({ target }) => onChange(target.checked ? MORNING : null)}
      />
      {hours && (
        <Row wrap={false}>
          <Input
            type="time"
            aria-label={`${label}, desde`}
            value={hours.from}
            onChange={({ target }) => onChange({ ...hours, from: target.value })}
          />
          <Text tone="muted">a</Text>
          <Input
            type="time"
            aria-label={`${label}, hasta`}
            value={hours.to === END_OF_DAY ? '00:00' : hours.to}
            onChange={({ target }) =>
              onChange({ ...hours, to: target.value === '00:00' ? END_OF_DAY : target.value })
            }
          />
        </Row>
      )}
    </Row>
  );
}

interface RuleDialogProps {
  initial: ContactRule;
  onClose: () => void;
}

export function RuleDialog({ initial, onClose }: RuleDialogProps): ReactElement {
  const [rule, setRule] = useState(initial);
  const [opened] = useState(initial);
  const save = useSaveRule(opened);

  return (
    <FormDialog
      onClose={onClose}
      title={`Regla de contacto: ${ruleName(rule.country)}`}
      isSaving={save.isPending}
      onSubmit={() => save.mutate(rule, { onSuccess: onClose })}
    >
      <Switch
        label="Exigir consentimiento o contrato previo"
        hint="Sin él, el workflow crea una tarea en lugar de enviar el correo."
        checked={rule.requires_consent}
        onChange={(requires_consent) => setRule({ ...rule, requires_consent })}
      />
      <Switch
        label="No escribir en festivos nacionales"
        checked={rule.skips_holidays}
        onChange={(skips_holidays) => setRule({ ...rule, skips_holidays })}
      />
      <Fieldset legend="Horario, en la hora local del lead">
        {DAYS.map(([day, label]) => (
          <DayHours
            key={day}
            label={label}
            hours={rule[day]}
            onChange={(hours) => setRule({ ...rule, [day]: hours })}
          />
        ))}
      </Fieldset>
      {save.error && <Alert tone="danger">{errorMessage(save.error)}</Alert>}
    </FormDialog>
  );
}
