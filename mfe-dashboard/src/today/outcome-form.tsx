import { CALL_OUTCOMES, type CallChannel, OUTCOME_LABELS } from '@leadflow/contracts/leads/calls';
import { MAX_NOTE_LENGTH } from '@leadflow/contracts/leads/work';
import { Button, color, formatDayAndMonth, media, Stack, Text } from '@leadflow/shared-ui';
import { Input, Select } from '@leadflow/shared-ui/app';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { styled } from 'styled-components';

import { addDays, isDay } from '../calendar/company-days';
import type { Call } from './item-changes';
import { addWorkingDays, planNextStep } from './next-step';
import { KeyHint } from './shortcuts';

const OTHER_DAY = 'other';

const StyledDetails = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;

  > * {
    flex: 1 1 130px;
  }
`;

const StyledOutcomes = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  outline: 0;

  > button {
    min-height: 48px;
    flex: 1 1 30%;
    flex-direction: column;
    gap: 2px;
    padding-inline: 4px;
  }
  > button > :first-child {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  kbd {
    color: ${color.textMuted};
  }
  ${media.phone} {
    gap: 6px;
  }
`;

interface OutcomeFormProps {
  channel: CallChannel;
  today: string;
  holidays: string[];
  hasNextStep: boolean;
  note: string;
  onNoteChange: (note: string) => void;
  onRecord: (call: Omit<Call, 'id'>) => void;
}

/** The note and the day are optional, so that one press is enough. Each button shows its day. */
export function OutcomeForm({
  channel,
  today,
  holidays,
  hasNextStep,
  note,
  onNoteChange,
  onRecord,
}: OutcomeFormProps): ReactElement {
  const buttons = useRef<HTMLDivElement>(null);
  const [choice, setChoice] = useState('auto');
  const [otherDay, setOtherDay] = useState('');

  const lacksDay = choice === OTHER_DAY && !(isDay(otherDay) && otherDay >= today);
  const chosen = choice === OTHER_DAY ? otherDay : choice;
  const unfit = channel === 'call' ? 'sent' : 'no_answer';
  const choices = [
    { value: 'auto', label: 'Día sugerido' },
    { value: today, label: 'Hoy, más tarde' },
    { value: addWorkingDays(today, 1, holidays), label: 'Próximo día hábil' },
    { value: addDays(today, 7), label: 'En una semana' },
    { value: addDays(today, 28), label: 'En 4 semanas' },
    { value: OTHER_DAY, label: 'Elegir el día…' },
    { value: 'none', label: 'Ningún paso' },
  ];

  function leaveField({ key }: KeyboardEvent): void {
    if (key === 'Enter' || key === 'Escape') buttons.current?.focus();
  }

  return (
    <Stack gap={8}>
      <StyledDetails>
        <Input
          aria-label="Nota de la llamada"
          aria-keyshortcuts="N"
          placeholder="Nota (opcional)"
          enterKeyHint="done"
          maxLength={MAX_NOTE_LENGTH}
          value={note}
          onChange={(event) => onNoteChange(event.target.value)}
          onKeyDown={leaveField}
        />
        <Select
          aria-label="Siguiente paso"
          aria-keyshortcuts="S"
          options={choices}
          value={choice}
          onChange={(event) => setChoice(event.target.value)}
          onKeyDown={leaveField}
        />
        {choice === OTHER_DAY && (
          <Input
            type="date"
            aria-label="Día del siguiente paso"
            min={today}
            value={otherDay}
            onChange={(event) => setOtherDay(event.target.value)}
            onKeyDown={leaveField}
          />
        )}
      </StyledDetails>
      <StyledOutcomes ref={buttons} role="group" aria-label="Resultado" tabIndex={-1}>
        {CALL_OUTCOMES.filter((outcome) => outcome !== unfit).map((outcome, index) => {
          const step = lacksDay
            ? null
            : planNextStep(outcome, chosen, { today, holidays, hasNextStep });
          return (
            <Button
              key={outcome}
              size="sm"
              disabled={lacksDay}
              aria-keyshortcuts={String(index + 1)}
              onClick={() => onRecord({ channel, outcome, note, step })}
            >
              <span>
                {OUTCOME_LABELS[outcome]} <KeyHint>{String(index + 1)}</KeyHint>
              </span>
              <Text as="span" size="xs" tone="muted" weight="regular">
                {step ? `Sigue el ${formatDayAndMonth(step.day)}` : 'Sin tarea nueva'}
              </Text>
            </Button>
          );
        })}
      </StyledOutcomes>
    </Stack>
  );
}
